import { existsSync } from 'node:fs';
import { readWasm, sectionsOf } from '../contract/wasm.js';
import { wasCheckedAhead } from '../corpus/checked-ahead.js';
// Not corpus/index.js, whose declarations name ajv, which a user of the bundle does not have.
import { loadConfig, type ConfigFile, type LoadedConfig } from '../corpus/config.js';
import { loadCorpus, requireValid, type Corpus } from '../corpus/corpus.js';
import { arrange, isError } from '../corpus/diagnostic.js';
import { findProfile, isNamed } from '../corpus/find-profile.js';
import { bundlesOnDemand, type OnDemand } from '../corpus/on-demand.js';
import { ExecutionError, ProfileError } from '../model/errors.js';
import type { ProfileChoice } from '../model/profile.js';
import { showsSign } from '../model/terms.js';
import { configFor, sectionsIn } from './sections.js';

export const DEFAULT_CONFIG = 'estamora.yaml';
export const CONFIG_NAMES = [DEFAULT_CONFIG, 'estamora.yml'];
const ASSET_PROFILE = 'stellar-asset';

export interface CorpusOptions {
  /** A folder that holds profiles/ and vectors/, in place of the built-in corpus. */
  corpus?: string;
  /** By default, estamora.yaml or estamora.yml in the working folder, if there is one. */
  config?: string;
}

export interface Loaded {
  corpus: Corpus;
  config?: LoadedConfig;
}

/** The config that is read when none is named. */
export function defaultConfig(): string | undefined {
  const [file, other] = CONFIG_NAMES.filter((name) => existsSync(name));
  if (file === undefined || other === undefined) return file;
  throw new ProfileError(`Both ${file} and ${other} exist. Remove one, or name one with --config.`);
}

/** Whether the wasm has the names that a sign is made of. One that cannot be read needs nothing. */
function mayNeed(path: string): (bundle: OnDemand) => boolean {
  try {
    const { exported, claims } = sectionsOf(readWasm(path));
    return ({ detect, sep }) =>
      claims.some((claim) => claim === sep) ||
      detect.some((sign) => showsSign(sign, (name) => exported.has(name)));
  } catch (error) {
    if (error instanceof ExecutionError) return () => false;
    throw error;
  }
}

export function configFileOf(options: CorpusOptions): ConfigFile | undefined {
  const file = options.config ?? defaultConfig();
  return file === undefined ? undefined : loadConfig(file);
}

interface LoadOptions extends CorpusOptions {
  profile?: string;
  /** Every wasm of the command, where these files are only some. */
  among?: readonly string[];
}

/**
 * Told which files are to be judged, it reads only the built-in bundles that they may need.
 * Of a workspace's config, one file gets its own section, and otherwise there is what is shared.
 */
export function load(options: LoadOptions, wasm?: readonly string[]): Loaded {
  return loadWith(configFileOf(options), options, wasm);
}

export function loadWith(
  file: ConfigFile | undefined,
  options: LoadOptions,
  wasm?: readonly string[],
): Loaded {
  const config = file && configFor(file, wasm?.length === 1 ? wasm[0] : undefined, options.among);
  const sources = { root: options.corpus, config, isChecked: wasCheckedAhead };
  if (wasm && options.corpus === undefined) {
    const needs = wasm.map(mayNeed);
    const unread = bundlesOnDemand().filter(
      (bundle) => !needs.some((isNeeded) => isNeeded(bundle)),
    );
    const corpus = loadCorpus({ ...sources, unread });
    // The caller, or the team's own documents, may name one of the others.
    const names = [options.profile, config?.config.profile].filter((name) => name !== undefined);
    const hasEach = names.every((name) => corpus.profiles.some((one) => isNamed(one, name)));
    if (hasEach && !corpus.diagnostics.some(isError)) return { corpus, config };
  }
  const corpus = loadCorpus(sources);
  requireValid(corpus);
  return { corpus, config };
}

/** The corpus, with its digest and warnings. Throws InvalidDocuments if it has an error. */
export function validate(options: CorpusOptions = {}): Corpus {
  const file = configFileOf(options);
  const { corpus } = loadWith(file, options);
  const ofSections = sectionsIn(file).flatMap(({ path }) => {
    const loaded = loadWith(file, options, [path]);
    if (loaded.config?.config.profile !== undefined) profilesFor(loaded);
    return loaded.corpus.diagnostics;
  });
  return { ...corpus, diagnostics: arrange([...corpus.diagnostics, ...ofSections]) };
}

/** Unless a profile is named, an asset's contract has one of its own. */
export function profilesFor({ corpus, config }: Loaded, pinned?: string): ProfileChoice {
  const named = pinned ?? config?.config.profile;
  const profile = findProfile(corpus, named);
  if (named !== undefined) return { profile, namedBy: pinned === undefined ? 'config' : 'caller' };
  const assetProfile = corpus.profiles.find(({ identity }) => identity.id === ASSET_PROFILE);
  return { profile, namedBy: 'default', assetProfile };
}
