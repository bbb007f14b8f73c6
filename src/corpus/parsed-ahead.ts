// Parsing YAML is most of the time that the built-in corpus takes to load, so the build does it.
// A text is looked up by its hash: a changed file is parsed as any other.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

import { PACKAGE_ROOT } from '../model/installation.js';

export const TABLE_NAME = 'parsed-yaml.tsv';

let table: Map<string, string> | undefined;

function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

export function rowOf(text: string, data: unknown): string {
  return `${hashOf(text)}\t${JSON.stringify(data)}\n`;
}

function readTable(): Map<string, string> {
  const file = join(PACKAGE_ROOT, 'dist', TABLE_NAME);
  const rows = existsSync(file) ? readFileSync(file, 'utf8').split('\n') : [];
  return new Map(rows.map((row) => [row.slice(0, 64), row.slice(65)]));
}

/** Undefined for a text that the build has not seen. */
export function parsedAhead(text: string): unknown {
  const json = (table ??= readTable()).get(hashOf(text));
  return json === undefined ? undefined : JSON.parse(json);
}
