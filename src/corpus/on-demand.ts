// Most contracts meet one standard, so the built-in bundles of the others are not read. The build
// notes what recognises each, and what it adds to the corpus's digests.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../model/installation.js';
import type { Digest } from '../model/scalars.js';
import type { Sign } from '../model/terms.js';

export const INDEX_NAME = 'on-demand.json';

export interface OnDemand {
  /** From the corpus's root, with forward slashes. */
  folder: string;
  detect: Sign[];
  sep?: number;
  documents: Digest[];
  vectors: Digest[];
}

export function bundlesOnDemand(): OnDemand[] {
  const file = join(PACKAGE_ROOT, 'dist', INDEX_NAME);
  return existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as OnDemand[]) : [];
}
