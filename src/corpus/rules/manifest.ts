import { join } from 'node:path';

import { isFromConfig, needsMethods } from '../bundle.js';
import type { Bundle } from '../bundle.js';
import type { Diagnostic } from '../diagnostic.js';
import { aboutFile } from '../document.js';
import { COMMON_SET, isFolder } from '../layout.js';
import { SAFETY } from '../find-profile.js';
import { atKey, error, warning } from '../problem.js';
import type { Problem, Problems } from '../problem.js';
import { owns, sharedSetsOf } from '../vector-file.js';
import type { VectorFile } from '../vector-file.js';
import { nearest } from '../../model/wording.js';
import { termsProblems } from './terms.js';
import { fieldOfEach, listed, unique } from './uniqueness.js';

export interface Holdings {
  root: string;
  bundles: Bundle[];
  /** The vectors that the profile consumes. */
  vectors: VectorFile[];
  /** False if a file that it might consume was unreadable, so that what seems missing may be in it. */
  allVectorsRead: boolean;
}

function* folderMatchesIdentity({ home: { filedAs }, manifest }: Bundle): Problems {
  for (const key of ['id', 'version'] as const) {
    const [folder, declared] = [filedAs?.[key], manifest.value.profile[key]];
    if (folder === undefined || folder === declared) continue;
    const message = `the profile declares the ${key} "${declared}", but its folder is "${folder}"`;
    yield warning('bundle-folder', ['profile', key], message, 'It is found by what it declares');
  }
}

/** A receipt names its profile by id, and a reader takes that for the corpus's own. */
function* idIsItsOwn(bundle: Bundle, { bundles }: Holdings): Problems {
  const { id } = bundle.manifest.value.profile;
  const namesake = bundles.find(
    (other) => !isFromConfig(other) && other.manifest.value.profile.id === id,
  );
  if (!isFromConfig(bundle) || !namesake) return;
  const message = `"${id}" is the id of a profile of the corpus`;
  const fix = `Give the bundle an id of its own, and keep its rules with extends: ${namesake.ref}`;
  yield error('reserved-profile', ['profile', 'id'], message, fix);
}

function* deprecatedIsSuperseded({ manifest }: Bundle): Problems {
  const { status, superseded_by } = manifest.value.profile;
  if (status === 'deprecated' && superseded_by === undefined) {
    const message = 'a deprecated profile must say what replaces it';
    yield error('deprecation', ['profile', 'status'], message, 'Add "superseded_by"');
  } else if (status !== 'deprecated' && superseded_by !== undefined) {
    const message = `the profile is superseded, yet its status is ${status}`;
    yield error('deprecation', ['profile', 'status'], message, 'Write deprecated');
  }
}

function* methodsAreIncluded({ manifest: { value } }: Bundle): Problems {
  if (!needsMethods(value)) return;
  const fix = 'Add it, or name a profile in "extends"';
  yield atKey(error('missing-key', ['includes'], 'includes lacks "methods"', fix));
}

function* foldersExist(bundle: Bundle, { root }: Holdings): Problems {
  const own = listed(bundle.manifest.value.includes.vectors, ['includes', 'vectors']);
  const shared = listed(sharedSetsOf(bundle), ['includes', 'shared_vectors']);
  yield* unique('folder', own);
  yield* unique('set', shared);
  const fix = 'Add it, or remove this entry';
  for (const [name, path] of own) {
    if (isFolder(join(bundle.home.folder, 'vectors', name))) continue;
    yield error('missing-folder', path, `the bundle has no folder vectors/${name}/`, fix);
  }
  for (const [name, path] of shared) {
    if (name === COMMON_SET || isFolder(join(root, 'vectors', name))) continue;
    yield error('missing-folder', path, `the corpus has no folder vectors/${name}/`, fix);
  }
}

function* setsHaveVectorsForIt(bundle: Bundle, holdings: Holdings): Problems {
  const { root, vectors, allVectorsRead } = holdings;
  for (const [name, path] of listed(sharedSetsOf(bundle), ['includes', 'shared_vectors'])) {
    if (name === COMMON_SET || !allVectorsRead || !isFolder(join(root, 'vectors', name))) continue;
    if (vectors.some(({ place }) => place.kind === 'shared' && place.steps[0] === name)) continue;
    const message = `no vector in the set "${name}" names ${bundle.ref} or a profile that it extends`;
    yield warning('unused-set', path, message);
  }
}

function* exclusionsResolve(bundle: Bundle, holdings: Holdings): Problems {
  const excluded = fieldOfEach(bundle.manifest.value.excludes, 'vector', ['excludes']);
  yield* unique('vector', excluded);
  if (!holdings.allVectorsRead) return;
  const ids = holdings.vectors.flatMap(({ place, value }) => (owns(bundle, place) ? [] : value.id));
  for (const [id, path] of excluded) {
    if (ids.includes(id)) continue;
    const guess = nearest(id, ids);
    const fix = guess === undefined ? 'Remove this entry' : `Did you mean "${guess}"?`;
    yield error('unknown-vector', path, `the profile consumes no shared vector "${id}"`, fix);
  }
}

function* ownsANegativeVector(bundle: Bundle, { vectors, allVectorsRead }: Holdings): Problems {
  const owned = vectors.filter(({ place }) => owns(bundle, place));
  if (bundle.manifest.value.safeguards) return;
  if (!allVectorsRead || owned.some(({ value }) => value.kind === 'negative')) return;
  const message = `${bundle.ref} owns no negative vector`;
  const fix = "Add one under the bundle's vectors/; shared ones do not count";
  yield atKey(error('no-negative-vector', ['includes', 'vectors'], message, fix));
}

/** Anywhere else, they would be read and never judged. */
function* safeguardsAreSafetys(bundle: Bundle): Problems {
  const { profile, safeguards } = bundle.manifest.value;
  yield* unique('safeguard', fieldOfEach(safeguards, 'id', ['safeguards']));
  if (safeguards === undefined || (profile.id === SAFETY && !isFromConfig(bundle))) return;
  const message = `only the corpus's profile "${SAFETY}" has safeguards`;
  yield atKey(
    error('misplaced-safeguards', ['safeguards'], message, 'It runs beside this one anyway'),
  );
}

const MANIFEST_RULES = [
  folderMatchesIdentity,
  idIsItsOwn,
  safeguardsAreSafetys,
  deprecatedIsSuperseded,
  methodsAreIncluded,
  foldersExist,
  setsHaveVectorsForIt,
  exclusionsResolve,
  ownsANegativeVector,
  termsProblems,
];

export function manifestProblems(bundle: Bundle, holdings: Holdings): Problem[] {
  return MANIFEST_RULES.flatMap((rule) => [...rule(bundle, holdings)]);
}

/** A bundle's YAML files that its manifest does not include. */
export function strayFiles({ home, manifest }: Bundle): Diagnostic[] {
  const included = Object.values(manifest.value.includes)
    .filter((name) => typeof name === 'string')
    .map((name) => join(home.folder, name));
  const fix = 'Name it in includes, or move a vector to vectors/<operation>/';
  const problem = warning('stray-file', [], 'profile.yaml does not include this file', fix);
  return home.files
    .filter((file) => !included.includes(file))
    .map((file) => aboutFile(file, problem));
}
