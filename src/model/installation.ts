import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** This file and every bundle in dist/ are two folders below the package's root. */
export const PACKAGE_ROOT: string = resolve(fileURLToPath(import.meta.url), '../../..');
