import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Config } from '../model/config.js';
import { ProfileError } from '../model/errors.js';
import type { Digest } from '../model/scalars.js';
import { arrange, InvalidDocuments, type Diagnostic, type Locator } from './diagnostic.js';
import { report, toDocument } from './document.js';
import type { ConfigDocument } from './documents/config.js';
import { validateConfig } from './generated/documents.cjs';
import { error, type Problems } from './problem.js';
import { readYaml } from './yaml.js';

export interface LoadedConfig extends Locator {
  config: ConfigDocument;
  digest: Digest;
}

export function loadConfig(file: string): LoadedConfig {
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
  if (document) report(document, waiversNameOneThing(document.value), diagnostics);
  if (!document || diagnostics.length > 0) throw new InvalidDocuments(arrange(diagnostics));
  const { value, digest, locate } = document;
  return { config: value, file: document.file, digest, locate };
}

function* waiversNameOneThing({ waivers = [] }: Config): Problems {
  for (const [index, { vector, rule }] of waivers.entries()) {
    if ((vector === undefined) !== (rule === undefined)) continue;
    const message =
      vector === undefined
        ? 'this waiver names neither a vector nor a rule'
        : 'this waiver names both a vector and a rule';
    yield error('waiver-target', ['waivers', index], message, 'Give either "vector" or "rule"');
  }
}
