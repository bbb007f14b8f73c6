// The build holds the built-in corpus to every rule, and records the digest of what it checked.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../model/installation.js';
import type { Digest } from '../model/scalars.js';

export const RECORD_NAME = 'checked-corpus.txt';

/** False where a document has been changed, added or removed since. */
export function wasCheckedAhead(root: string, contents: Digest): boolean {
  const record = join(PACKAGE_ROOT, 'dist', RECORD_NAME);
  return root === PACKAGE_ROOT && existsSync(record) && readFileSync(record, 'utf8') === contents;
}
