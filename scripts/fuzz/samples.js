import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { parse } from 'yaml';
import { PACKAGE_ROOT } from '../../src/model/installation.js';

export const TOKEN = join(PACKAGE_ROOT, 'test/contracts/reference-token.wasm');
export const FEED = join(PACKAGE_ROOT, 'test/contracts/reference-feed.wasm');
export const TICKET_QUEUE = join(PACKAGE_ROOT, 'examples/ticket-queue.wasm');
export const PLAIN_VECTOR = 'transfer-moves-exact-amount';

/** The package's own files, each with its path from the root. */
export function filesLike(patterns) {
  return globSync(patterns, { cwd: PACKAGE_ROOT, ignore: ['**/target/**'] })
    .sort()
    .map((path) => ({ path, bytes: readFileSync(join(PACKAGE_ROOT, path)) }));
}

export function documentsLike(patterns) {
  return filesLike(patterns).map(({ path, bytes }) => {
    const text = bytes.toString();
    return { path, text, data: path.endsWith('.json') ? JSON.parse(text) : parse(text) };
  });
}
