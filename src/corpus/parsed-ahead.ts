// Parsing YAML is most of the time that the built-in corpus takes to load, so the build does it.
// A text is looked up by its hash: a changed file is parsed as any other.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';

import { PACKAGE_ROOT } from '../model/installation.js';

const TABLES = 'parsed-yaml';

const tables = new Map<string, Map<string, string>>();

/** From dist/. Each profile has its own, since few runs read them all. */
export function tableOf(file: string): string {
  const [top, id] = relative(PACKAGE_ROOT, file).split(sep);
  return join(TABLES, `${top === 'profiles' && id !== undefined ? id : 'shared'}.tsv`);
}

function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

export function rowOf(text: string, data: unknown): string {
  return `${hashOf(text)}\t${JSON.stringify(data)}\n`;
}

function readTable(name: string): Map<string, string> {
  const file = join(PACKAGE_ROOT, 'dist', name);
  const rows = existsSync(file) ? readFileSync(file, 'utf8').split('\n') : [];
  return new Map(rows.map((row) => [row.slice(0, 64), row.slice(65)]));
}

/** Undefined for a text that the build has not seen. */
export function parsedAhead(text: string, file: string): unknown {
  const name = tableOf(file);
  const table = tables.get(name) ?? readTable(name);
  tables.set(name, table);
  const json = table.get(hashOf(text));
  return json === undefined ? undefined : JSON.parse(json);
}
