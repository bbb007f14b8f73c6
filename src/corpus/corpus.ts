import { resolve } from 'node:path';
import type { Interfaces } from '../expr/typing.js';
import { ProfileError } from '../model/errors.js';
import { PACKAGE_ROOT } from '../model/installation.js';
import type { Profile } from '../model/profile.js';
import type { Digest } from '../model/scalars.js';
import type { Vector } from '../model/vector.js';
import { isFromConfig, lineageOf, readBundle, type Bundle } from './bundle.js';
import { checkCorpus } from './check.js';
import type { LoadedConfig } from './config.js';
import {
  arrange,
  compareText,
  displayPath,
  InvalidDocuments,
  isError,
  type Diagnostic,
  type Location,
} from './diagnostic.js';
import { combineDigests } from './digest.js';
import { aboutFile, report } from './document.js';
import { refOf } from './find-profile.js';
import { addedMethodsOf, baseOf, concessionsOf, inherit, UNKNOWN_CATALOG } from './inheritance.js';
import { isFolder, survey, type BundleFolder } from './layout.js';
import { MAX_VECTORS } from './limits.js';
import { lowerCatalog } from './lower/catalog.js';
import { lowerCheck } from './lower/check.js';
import { lowerTerms, sepOf } from './lower/terms.js';
import { lowerVector } from './lower/vector.js';
import type { OnDemand } from './on-demand.js';
import {
  bundleOfChecksAlone,
  checkOwnChecks,
  checksIn,
  locateCheck,
  misfitsOf,
} from './own-checks.js';
import { error } from './problem.js';
import { consumes, exclusionsOf, owns, readVectors, type VectorFile } from './vector-file.js';

export interface CorpusSources {
  /** The folder that holds profiles/ and vectors/. By default, the built-in corpus. */
  root?: string;
  config?: LoadedConfig;
  /** Built-in bundles to leave unread. They still count in the digests. */
  unread?: readonly OnDemand[];
  /** Told the digest of all its bundles and vectors, it may answer that they need no checking. */
  isChecked?: (root: string, contents: Digest) => boolean;
}

/** Where there is an error among the diagnostics, the rest describes only what could be read. */
export interface CheckedCorpus {
  /** Absolute. */
  root: string;
  digest: Digest;
  /** The KAY family has none. */
  profiles?: Profile[];
  /** With those that were not needed, and so not read. */
  profileCount?: number;
  vectorCount: number;
  diagnostics: Diagnostic[];
  /** Where the vector declares its id. Undefined if there is no such vector. */
  locateVector: (id: string) => Required<Location> | undefined;
}

export interface Corpus extends CheckedCorpus {
  profiles: Profile[];
  /** Holds the team's checks, and its vectors that name a function, to what the contracts declare. */
  requireFit: (profile: Profile, contracts: Interfaces) => void;
}

/** Reads and checks a corpus. What is wrong with its content is in the diagnostics. */
export function loadCorpus({
  root: given = PACKAGE_ROOT,
  config,
  unread = [],
  isChecked,
}: CorpusSources = {}): Corpus {
  const root = resolve(given);
  if (!isFolder(root)) {
    throw new ProfileError(
      `The corpus ${given} is not a folder. Name the one that holds profiles/ and vectors/.`,
    );
  }
  const diagnostics: Diagnostic[] = [];
  const layout = survey(
    root,
    config,
    diagnostics,
    unread.map(({ folder }) => folder),
  );
  if (layout.bundles.length === 0) {
    throw new ProfileError(
      `The corpus ${given} holds no profile. A profile.yaml belongs in profiles/<id>/<version>/ or profiles/examples/<id>/.`,
    );
  }
  if (layout.vectors.size > MAX_VECTORS) {
    const message = `the corpus has ${layout.vectors.size} vectors, more than the limit of ${MAX_VECTORS}`;
    diagnostics.push(aboutFile(root, error('vector-limit', [], message)));
    const digest = combineDigests([]);
    return {
      root,
      digest,
      profiles: [],
      vectorCount: 0,
      diagnostics,
      locateVector: () => undefined,
      requireFit: () => undefined,
    };
  }

  const own = readBundles(layout.bundles, root, diagnostics);
  const allBundlesRead = own.length === layout.bundles.length;
  const vectors = readVectors(layout.vectors, diagnostics);
  const checks = checksIn(config, vectors.checks);
  const bundles = inherit(
    [...own, ...bundleOfChecksAlone(checks, own)],
    allBundlesRead,
    diagnostics,
  );
  const byId = new Map(vectors.read.toReversed().map((vector) => [vector.value.id, vector]));
  const unreadVectors = unread.flatMap((bundle) => bundle.vectors);
  const contents = combineDigests([
    ...unread.flatMap((bundle) => bundle.documents),
    ...unreadVectors,
    ...own.flatMap((bundle) => bundle.digests),
    ...vectors.read.map(({ digest }) => digest),
  ]);
  if (!isChecked?.(root, contents))
    checkCorpus({ root, bundles, allBundlesRead, byId }, vectors, diagnostics);
  checkOwnChecks(checks, { bundles, byId }, diagnostics);
  // Safeguards judge every run, as vectors do, so a receipt made without them must not pass for one made with them.
  const safety = own.map(({ manifest }) => manifest).filter(({ value }) => value.safeguards);
  const digests = [...vectors.read, ...checks, ...safety].map(({ digest }) => digest);
  const lowered = new Map(vectors.read.map((vector) => [vector, lowerVector(vector.value)]));
  const ownChecks = checks.map(({ value }) => lowerCheck(value));

  return {
    root,
    digest: combineDigests([...digests, ...unreadVectors]),
    profiles: bundles.map((bundle) => ({
      ...toProfile(bundle, bundles, lowered),
      checks: ownChecks,
    })),
    profileCount: bundles.length + unread.length,
    vectorCount: vectors.read.length + unreadVectors.length,
    diagnostics: arrange(diagnostics),
    locateVector: (id) => byId.get(id)?.locate(['id']) ?? locateCheck(id, checks),
    requireFit: (profile, contracts) => {
      const files = profile.vectors.flatMap(({ id }) => byId.get(id) ?? []);
      const catalog = bundles.find(({ ref }) => ref === refOf(profile))?.catalog;
      const found = misfitsOf(checks, files, catalog ?? UNKNOWN_CATALOG, contracts);
      if (found.length > 0) throw new InvalidDocuments(arrange(found));
    },
  };
}

/** For the build: the built-in bundles that only a contract with their signs needs. */
export function listOnDemand(): OnDemand[] {
  const layout = survey(PACKAGE_ROOT, undefined, []);
  const { read } = readVectors(layout.vectors, []);
  return readBundles(layout.bundles, PACKAGE_ROOT, []).flatMap((bundle) => {
    const { value } = bundle.manifest;
    if (!value.detect) return [];
    return {
      folder: displayPath(bundle.home.folder, PACKAGE_ROOT),
      detect: value.detect,
      sep: sepOf(value),
      documents: bundle.digests,
      vectors: read.filter(({ place }) => owns(bundle, place)).map(({ digest }) => digest),
    };
  });
}

export function requireValid(corpus: CheckedCorpus): void {
  const errors = corpus.diagnostics.filter(isError);
  if (errors.length > 0) throw new InvalidDocuments(errors);
}

function readBundles(folders: BundleFolder[], root: string, diagnostics: Diagnostic[]): Bundle[] {
  const byRef = new Map<string, Bundle>();
  for (const bundle of folders.flatMap((folder) => readBundle(folder, diagnostics) ?? [])) {
    const first = byRef.get(bundle.ref);
    if (first === undefined) {
      byRef.set(bundle.ref, bundle);
      continue;
    }
    const message = `${bundle.ref} is already declared in ${displayPath(first.manifest.file, root)}`;
    const problem = error(
      'duplicate-profile',
      ['profile', 'id'],
      message,
      'Change the id or version',
    );
    report(bundle.manifest, [problem], diagnostics);
  }
  return [...byRef.values()].sort((a, b) => compareText(a.ref, b.ref));
}

function toProfile(
  bundle: Bundle,
  bundles: Bundle[],
  vectors: ReadonlyMap<VectorFile, Vector>,
): Omit<Profile, 'checks'> {
  const { id, version, title } = bundle.manifest.value.profile;
  return {
    identity: { id, version, title },
    digest: combineDigests(bundle.digests),
    base: baseOf(bundle),
    addedMethods: addedMethodsOf(bundle, bundles),
    terms: bundle.catalog.terms ?? lowerTerms(bundle.manifest.value),
    // A config's bundle is chosen by name alone.
    detect: isFromConfig(bundle) ? [] : (bundle.manifest.value.detect ?? []),
    sep: sepOf(bundle.manifest.value),
    with: [...new Set(lineageOf(bundle).flatMap(({ manifest }) => manifest.value.with ?? []))],
    ...lowerCatalog(bundle.catalog),
    safeguards: bundle.manifest.value.safeguards ?? [],
    excludes: exclusionsOf(bundle),
    concessions: concessionsOf(bundle, bundles),
    vectors: [...vectors]
      .flatMap(([file, vector]) => (consumes(bundle, file) ? vector : []))
      .sort((a, b) => compareText(a.id, b.id)),
  };
}
