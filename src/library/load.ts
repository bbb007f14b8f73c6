import { existsSync } from 'node:fs';
import { wasCheckedAhead } from '../corpus/checked-ahead.js';
// Not corpus/index.js, whose declarations name ajv, which a user of the bundle does not have.
import { loadConfig, type LoadedConfig } from '../corpus/config.js';
import { loadCorpus, requireValid, type Corpus } from '../corpus/corpus.js';
import { findProfile } from '../corpus/find-profile.js';
import { ProfileError } from '../model/errors.js';
import type { Profile } from '../model/profile.js';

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

export function load(options: CorpusOptions): Loaded {
  const file = options.config ?? defaultConfig();
  const config = file === undefined ? undefined : loadConfig(file);
  const corpus = loadCorpus({ root: options.corpus, config, isChecked: wasCheckedAhead });
  requireValid(corpus);
  return { corpus, config };
}

/** The corpus, with its digest and warnings. Throws InvalidDocuments if it has an error. */
export function validate(options: CorpusOptions = {}): Corpus {
  return load(options).corpus;
}

/** Unless a profile is named, an asset's contract has one of its own. */
export function profilesFor(
  { corpus, config }: Loaded,
  named = config?.config.profile,
): { profile: Profile; assetProfile?: Profile } {
  const assetProfile =
    named === undefined
      ? corpus.profiles.find(({ identity }) => identity.id === ASSET_PROFILE)
      : undefined;
  return { profile: findProfile(corpus, named), assetProfile };
}
