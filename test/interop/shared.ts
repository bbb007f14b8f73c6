import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../src/model/installation.js';

/** Published material that is read beside the checkout. Its tests are skipped where it is absent. */
export function interop(name: string) {
  const folder = join(PACKAGE_ROOT, '../shared/interop', name);
  const isThere = existsSync(folder);
  if (!isThere) console.warn(`Skipping the tests that read ${folder}, which is absent.`);
  return { folder, describe: isThere ? describe : describe.skip };
}
