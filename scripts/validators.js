// Brings src/*/generated/ up to date. Every npm script that loads src/ runs it first.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { isStampCurrent } from './validator-stamp.js';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
if (!isStampCurrent()) {
  const generate = ['scripts/generate-schemas.js', '--validators-only'];
  process.exitCode = spawnSync(process.execPath, generate, { stdio: 'inherit' }).status ?? 1;
}
