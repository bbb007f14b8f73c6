import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { ProfileError } from '../model/errors.js';
import type { Digest } from '../model/scalars.js';
import { arrange, InvalidDocuments, type Diagnostic, type Locator } from './diagnostic.js';
import { report, toDocument } from './document.js';
import type { ConfigDocument, ContractConfig } from './documents/config.js';
import { validateConfig } from './generated/documents.cjs';
import { configProblems } from './rules/config.js';
import { readYaml } from './yaml.js';

/** The whole of an estamora.yaml. */
export interface ConfigFile extends LoadedConfig {
  config: ConfigDocument;
}

/** What it says of one contract. */
export interface LoadedConfig extends Locator {
  config: ContractConfig;
  digest: Digest;
  /** Its section was written for this very contract, and so is never set aside as another's. */
  isOwn?: boolean;
  /** The contracts of the workspace that it names as collaborators, by section. */
  peers?: ReadonlyMap<string, { wasm: string; config: LoadedConfig }>;
  warnings?: string[];
}

export function loadConfig(file: string): ConfigFile {
  if (!existsSync(file)) {
    throw new ProfileError(
      `The config ${file} does not exist. Check the path, or run without one.`,
    );
  }
  const diagnostics: Diagnostic[] = [];
  const parsed = readYaml(resolve(file), diagnostics);
  const document = toDocument(
    parsed && { ...parsed, data: parsed.data ?? {} },
    validateConfig,
    diagnostics,
    (data) => ({ data, relocations: [], problems: [] }),
  );
  if (document) report(document, configProblems(document.value), diagnostics);
  if (!document || diagnostics.length > 0) throw new InvalidDocuments(arrange(diagnostics));
  const { value, digest, locate } = document;
  return { config: value, file: document.file, digest, locate };
}

/** For a config that is not written yet. */
export function blankConfig(path: string): ConfigFile {
  const file = resolve(path);
  const locate: Locator['locate'] = () => ({ file, line: 1, column: 1, length: 0, sourceLine: '' });
  return { file, config: {}, digest: '', locate };
}
