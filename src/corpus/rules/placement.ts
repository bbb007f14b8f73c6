import { parse } from 'node:path';
import { suggest } from '../../model/wording.js';
import type { Bundle } from '../bundle.js';
import { displayPath } from '../diagnostic.js';
import { COMMON_SET } from '../layout.js';
import { atKey, error, warning, type Problem, type Problems } from '../problem.js';
import { consumes, owns, profileNamedBy, type VectorFile } from '../vector-file.js';

const FORMAT_VERSION = '1.0';

export interface Surroundings {
  root: string;
  bundles: Bundle[];
  /** False if a profile.yaml was unreadable, so that what seems missing may be in it. */
  allBundlesRead: boolean;
  /** The first file to declare each id. */
  byId: ReadonlyMap<string, VectorFile>;
}

function* idIsUnique(vector: VectorFile, { byId, root }: Surroundings): Problems {
  const first = byId.get(vector.value.id);
  if (first === undefined || first === vector) return;
  const message = `id "${vector.value.id}" is already that of ${displayPath(first.file, root)}`;
  yield error('duplicate-vector-id', ['id'], message, 'Rename one of them, and its file');
}

function* fileIsNamedAfterId({ file, value: { id } }: VectorFile): Problems {
  const { name, base, ext } = parse(file);
  if (name === id) return;
  const message = `the vector "${id}" is in a file named ${base}`;
  yield error('file-name', ['id'], message, `Rename the file to ${id}${ext}, or change the id`);
}

function* folderIsRun({ place }: VectorFile, { bundles }: Surroundings): Problems {
  const misplaced = (message: string, fix: string): Problem =>
    error('vector-location', ['id'], message, fix);
  if (place.kind === 'shared' && place.steps.length !== 3) {
    yield misplaced(
      'a shared vector is at the wrong depth',
      'Move it to vectors/<set>/<operation>/',
    );
  }
  if (place.kind !== 'bundle') return;
  const [folder = ''] = place.steps;
  const owner = bundles.find((bundle) => owns(bundle, place));
  if (place.steps.length !== 2) {
    const fix = "Move it to the bundle's vectors/<operation>/";
    yield misplaced("a bundle's vector is at the wrong depth", fix);
  } else if (owner && !owner.manifest.value.includes.vectors.includes(folder)) {
    const fix = 'Add it to includes.vectors in profile.yaml';
    yield misplaced(`the bundle does not include the folder "${folder}"`, fix);
  }
}

/** Each of these would follow from the one before, so only the first is reported. */
function* profileIsBound(vector: VectorFile, surroundings: Surroundings): Problems {
  const [first] = BINDING_RULES.flatMap((rule) => [...rule(vector, surroundings)]);
  if (first) yield first;
}

function* wildcardsAreCommon({ place, value }: VectorFile): Problems {
  if (place.kind === 'team') return;
  const isCommon = place.kind === 'shared' && place.steps[0] === COMMON_SET;
  if (value.profile === '*' && !isCommon) {
    const message = 'a wildcard vector must live under vectors/common/';
    yield error('wildcard-location', ['profile'], message, 'Move it there, or name its profile');
  } else if (value.profile !== '*' && isCommon) {
    const message = `vectors/common/ is for any profile, but this vector names ${value.profile}`;
    const fix = 'Write profile: "*", or move it to a set of that profile';
    yield error('wildcard-location', ['profile'], message, fix);
  }
}

function* ownedMatchesItsBundle({ place, value }: VectorFile, { bundles }: Surroundings): Problems {
  const owner = bundles.find((bundle) => owns(bundle, place));
  if (!owner || owner.ref === profileNamedBy(value)) return;
  const { id, version } = owner.manifest.value.profile;
  const message = `the vector names ${profileNamedBy(value)}, but is in the bundle of ${owner.ref}`;
  const fix = `Write profile: ${id} and profile_version: "${version}"`;
  yield error(
    'bundle-identity',
    [id === value.profile ? 'profile_version' : 'profile'],
    message,
    fix,
  );
}

function* versionExists({ place, value }: VectorFile, surroundings: Surroundings): Problems {
  if (value.profile === '*') {
    if (value.profile_version === FORMAT_VERSION) return;
    const message = `a wildcard vector carries the version of the format, and there is no ${value.profile_version}`;
    yield error('unknown-profile', ['profile_version'], message, `Write "${FORMAT_VERSION}"`);
    return;
  }
  const refs = surroundings.bundles.map(({ ref }) => ref);
  if (
    place.kind === 'bundle' ||
    !surroundings.allBundlesRead ||
    refs.includes(profileNamedBy(value))
  )
    return;
  const key = refs.some((ref) => ref.startsWith(`${value.profile}@`))
    ? 'profile_version'
    : 'profile';
  const fix = suggest(profileNamedBy(value), refs, 'The corpus has');
  yield error('unknown-profile', [key], `profile "${profileNamedBy(value)}" does not exist`, fix);
}

function* someProfileConsumesIt(vector: VectorFile, surroundings: Surroundings): Problems {
  const { place, value } = vector;
  if (place.kind === 'bundle' || !surroundings.allBundlesRead) return;
  if (surroundings.bundles.some((bundle) => consumes(bundle, vector))) return;
  if (value.profile === '*') {
    const message = 'no profile declares the set "common", so this vector never runs';
    yield warning('unused-vector', ['profile'], message, 'Add it to includes.shared_vectors');
  } else if (place.kind === 'shared' && place.steps.length === 3) {
    const message = `neither ${profileNamedBy(value)} nor a profile that extends it declares the set "${place.steps[0] ?? ''}"`;
    yield error('undeclared-set', ['profile'], message, 'Add it to includes.shared_vectors');
  }
}

/** One profile may lack a wildcard's method. If all do, the name is probably wrong. */
function* someProfileHasItsMethod(vector: VectorFile, surroundings: Surroundings): Problems {
  const { profile, method } = vector.value;
  if (profile !== '*' || method === undefined || !surroundings.allBundlesRead) return;
  const consumers = surroundings.bundles.filter((bundle) => consumes(bundle, vector));
  if (consumers.some(({ catalog }) => catalog.methods?.has(method) ?? true)) return;
  const message = `no profile that declares "common" has the method "${method}", so this vector never runs`;
  yield warning('unused-vector', ['method'], message);
}

const BINDING_RULES = [
  wildcardsAreCommon,
  ownedMatchesItsBundle,
  versionExists,
  someProfileConsumesIt,
  someProfileHasItsMethod,
];

function* onlyATeamNamesAFunction({ place, value }: VectorFile): Problems {
  if (value.function === undefined || place.kind === 'team') return;
  const message = "a profile's vector calls one of its methods";
  const fix = 'Write "method", or move it to a folder under "vectors" in estamora.yaml';
  yield atKey(error('vector-location', ['function'], message, fix));
}

const PLACEMENT_RULES = [
  idIsUnique,
  fileIsNamedAfterId,
  folderIsRun,
  profileIsBound,
  onlyATeamNamesAFunction,
];

export function placementProblems(vector: VectorFile, surroundings: Surroundings): Problem[] {
  return PLACEMENT_RULES.flatMap((rule) => [...rule(vector, surroundings)]);
}
