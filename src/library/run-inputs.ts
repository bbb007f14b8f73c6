import { dirname, join, resolve } from 'node:path';
import { loadConfig } from '../corpus/config.js';
import { ProfileError } from '../model/errors.js';
import { PACKAGE_ROOT } from '../model/installation.js';
import type { ReadPaths } from './claim-outputs.js';
import { CONFIG_NAMES, type CorpusOptions } from './load.js';

function foldersNamedBy(file: string): string[] {
  try {
    const { config } = loadConfig(file);
    return [config, ...Object.values(config.contracts ?? {})]
      .flatMap(({ vectors = [], profiles = [] }) => [vectors, profiles].flat())
      .map((folder) => resolve(dirname(file), folder));
  } catch (error) {
    // The run reports it, and reads none of them.
    if (error instanceof ProfileError) return [];
    throw error;
  }
}

/** What a run on these contracts reads. */
export function inputsOf(
  wasm: string[],
  { config, corpus = PACKAGE_ROOT }: CorpusOptions,
): ReadPaths {
  const configs = config === undefined ? CONFIG_NAMES : [config];
  return {
    files: [...wasm, ...configs],
    folders: [
      join(corpus, 'profiles'),
      join(corpus, 'vectors'),
      ...configs.flatMap(foldersNamedBy),
    ],
  };
}
