import { basename, resolve } from 'node:path';

import { globSync } from 'tinyglobby';

import { isMapping } from '../corpus/json.js';
import { readJsonFile } from './json-file.js';
import type { JsonFile } from './json-file.js';

/** A file is taken for what its name or its keys say, so one slip in either cannot hide it. */
const KINDS = [
  { kind: 'manifest', name: /conformance_manifest\.json$/i, keys: ['vector_targets'] },
  {
    kind: 'vector',
    name: /^KS-.*\.json$/i,
    keys: ['vector_id', 'journal_mutation_sequence', 'expected_normalized_ssr'],
  },
] as const;

/** The vectors and manifests under a folder. Other JSON is passed over. */
export function* survey(root: string): Generator<JsonFile & { kind: 'vector' | 'manifest' }> {
  const options = { cwd: root, caseSensitiveMatch: false, ignore: ['**/node_modules/**'] };
  for (const path of globSync(['**/*.json', '**/KS-*'], options).sort()) {
    const json = readJsonFile(resolve(root, path));
    const match =
      KINDS.find(({ name }) => name.test(basename(path))) ??
      KINDS.find(({ keys }) => keys.some((key) => holdsKey(json, key)));
    if (match !== undefined) yield { ...json, kind: match.kind };
  }
}

function holdsKey({ parsed, text }: JsonFile, key: string): boolean {
  if (parsed === undefined) return /^\s*\{/.test(text) && text.includes(`"${key}"`);
  return [parsed.data].flat().some((item) => isMapping(item) && key in item);
}
