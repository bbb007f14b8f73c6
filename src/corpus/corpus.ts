import { resolve } from 'node:path';

import { ProfileError } from '../model/errors.js';
import { PACKAGE_ROOT } from '../model/installation.js';
import type { Profile } from '../model/profile.js';
import type { Digest } from '../model/scalars.js';
import { readBundle, valuesOf } from './bundle.js';
import type { Bundle } from './bundle.js';
import { checkCorpus } from './check.js';
import type { LoadedConfig } from './config.js';
import { arrange, compareText, displayPath, InvalidDocuments, isError } from './diagnostic.js';
import type { Diagnostic, Location } from './diagnostic.js';
import { combineDigests } from './digest.js';
import { aboutFile, report } from './document.js';
import { addedMethodsOf, baseOf, concessionsOf, inherit } from './inheritance.js';
import { isFolder, survey } from './layout.js';
import type { BundleFolder } from './layout.js';
import { MAX_VECTORS } from './limits.js';
import { error } from './problem.js';
import { consumes, exclusionsOf, readVectors } from './vector-file.js';
import type { VectorFile } from './vector-file.js';

export interface CorpusOptions {
  /** The folder that holds profiles/ and vectors/. By default, the built-in corpus. */
  root?: string;
  config?: LoadedConfig;
}

/** Where there is an error among the diagnostics, the rest describes only what could be read. */
export interface CheckedCorpus {
  /** Absolute. */
  root: string;
  digest: Digest;
  /** The KAY family has none. */
  profiles?: Profile[];
  vectorCount: number;
  diagnostics: Diagnostic[];
  /** Where the vector declares its id. Undefined if there is no such vector. */
  locateVector: (id: string) => Required<Location> | undefined;
}

export interface Corpus extends CheckedCorpus {
  profiles: Profile[];
}

/** Reads and checks a corpus. What is wrong with its content is in the diagnostics. */
export function loadCorpus({ root: given = PACKAGE_ROOT, config }: CorpusOptions = {}): Corpus {
  const root = resolve(given);
  if (!isFolder(root)) {
    throw new ProfileError(
      `The corpus ${given} is not a folder. Name the one that holds profiles/ and vectors/.`,
    );
  }
  const diagnostics: Diagnostic[] = [];
  const layout = survey(root, config, diagnostics);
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
    };
  }

  const own = readBundles(layout.bundles, root, diagnostics);
  const allBundlesRead = own.length === layout.bundles.length;
  const bundles = inherit(own, allBundlesRead, diagnostics);
  const vectors = readVectors(layout.vectors, diagnostics);
  const byId = new Map(vectors.read.toReversed().map((vector) => [vector.value.id, vector]));
  checkCorpus({ root, bundles, allBundlesRead, byId }, vectors, diagnostics);

  return {
    root,
    digest: combineDigests(vectors.read.map(({ digest }) => digest)),
    profiles: bundles.map((bundle) => toProfile(bundle, bundles, vectors.read)),
    vectorCount: vectors.read.length,
    diagnostics: arrange(diagnostics),
    locateVector: (id) => byId.get(id)?.locate(['id']),
  };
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

function toProfile(bundle: Bundle, bundles: Bundle[], vectors: VectorFile[]): Profile {
  const { manifest, catalog } = bundle;
  return {
    identity: manifest.value.profile,
    digest: combineDigests(bundle.digests),
    base: baseOf(bundle),
    addedMethods: addedMethodsOf(bundle, bundles),
    methods: valuesOf(catalog.methods),
    authorization: valuesOf(catalog.authorization),
    events: valuesOf(catalog.events),
    behaviors: valuesOf(catalog.behaviors),
    invariants: valuesOf(catalog.invariants),
    failures: valuesOf(catalog.failures),
    excludes: exclusionsOf(bundle),
    concessions: concessionsOf(bundle, bundles),
    vectors: vectors
      .filter((vector) => consumes(bundle, vector))
      .map(({ value }) => value)
      .sort((a, b) => compareText(a.id, b.id)),
  };
}
