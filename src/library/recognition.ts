// What a file is meant to be, before any run.
import type { ContractInterface } from '../contract/interface.js';
import { readWasm, sectionsOf } from '../contract/wasm.js';
import { InvalidDocuments } from '../corpus/diagnostic.js';
import { DEFAULT_PROFILE, refOf, SAFETY, safetyOf } from '../corpus/find-profile.js';
import { ExecutionError } from '../model/errors.js';
import type { Profile } from '../model/profile.js';
import type { Run } from '../model/result.js';
import { isOfAnotherKind } from './contract-kind.js';
import { profilesFor, type Loaded } from './load.js';

async function unlessUnreadable<Result>(
  read: () => Result | Promise<Result>,
): Promise<Result | undefined> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof ExecutionError) return undefined;
    throw error;
  }
}

/** The most specific first. None for a file that cannot be read, which its run reports. */
export async function standardsIn(path: string, { corpus }: Loaded): Promise<Profile[]> {
  const { wasmTarget } = await import('../execute/target.js');
  const { standardsOf } = await import('../properties/recognition.js');
  // Its exports may settle it, even where it declares no interface.
  const byExports = (): Pick<ContractInterface, 'functions' | 'undeclared' | 'claims'> => {
    const { exported, claims } = sectionsOf(readWasm(path));
    return { functions: new Map(), undeclared: [...exported], claims };
  };
  const declared =
    (await unlessUnreadable(async () => (await wasmTarget(readWasm(path))).interface)) ??
    (await unlessUnreadable(byExports));
  return declared ? standardsOf(declared, corpus) : [];
}

/** Of the config, only its waivers, for a contract that it does not describe. */
function withWaiversAlone({ corpus, config }: Loaded, profile?: string): Loaded {
  const profiles = corpus.profiles.map((one) => ({
    ...one,
    checks: [],
    vectors: one.vectors.filter(({ isFunction }) => !isFunction),
  }));
  return {
    corpus: { ...corpus, profiles, requireFit: () => undefined },
    config: config && { ...config, config: { profile, waivers: config.config.waivers } },
  };
}

/** For a contract of no standard: the safety profile. Undefined where the corpus has no such profile. */
export function forAnotherKind(loaded: Loaded): Loaded | undefined {
  if (loaded.config?.isOwn && safetyOf(loaded.corpus)) {
    const { config } = loaded.config;
    return { ...loaded, config: { ...loaded.config, config: { ...config, profile: SAFETY } } };
  }
  const { corpus, config } = withWaiversAlone(loaded, SAFETY);
  const safety = safetyOf(corpus);
  const profiles = corpus.profiles.map((one) => (one === safety ? { ...one, vectors: [] } : one));
  return safety && { corpus: { ...corpus, profiles }, config };
}

/** A glob may match contracts of several standards, and the config describes only one. */
export async function withFittingConfig(
  path: string,
  loaded: Loaded,
  pinned: string | undefined,
  run: (loaded: Loaded) => Promise<Run>,
): Promise<Run> {
  const mayBeAnothers = loaded.config && !loaded.config.isOwn && pinned === undefined;
  const standards = mayBeAnothers ? await standardsIn(path, loaded) : [];
  if (standards.length === 0) return run(loaded);
  const { profile, namedBy } = profilesFor(loaded);
  const place = standards.findIndex((one) => refOf(one) === profile.base);
  if (place === 0) return run(loaded);
  const isOfAnotherStandard =
    place < 0 &&
    loaded.corpus.profiles.some(
      (one) =>
        refOf(one) === profile.base && (one.detect.length > 0 || one.base === DEFAULT_PROFILE),
    );
  try {
    // A config that names no profile may fit any contract.
    if (namedBy === 'default' || !(isOfAnotherStandard || (await isOfAnotherKind(path, profile))))
      return await run(loaded);
  } catch (error) {
    if (!(error instanceof InvalidDocuments)) throw error;
  }
  const result = await run(withWaiversAlone(loaded));
  const warning = `The config does not fit this contract, so only its waivers apply. If it is meant to, give it \`profile: ${standards.map(refOf)[0] ?? ''}\`.`;
  return { ...result, warnings: [...result.warnings, warning] };
}
