import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';

const RELEASED = '6adc437';
const FILES = ['dist', 'host', 'profiles', 'vectors', 'schema', 'package.json'];

/** The released build's CLI, out of this clone's history. */
export function releasedCli(folder) {
  const root = join(folder, 'released');
  if (!existsSync(root)) {
    mkdirSync(root);
    const archive = execFileSync('git', ['archive', RELEASED, ...FILES], { maxBuffer: Infinity });
    execFileSync('tar', ['-x', '-C', root], { input: archive });
  }
  return join(root, 'dist/cli/index.js');
}
