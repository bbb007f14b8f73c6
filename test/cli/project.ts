import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { PACKAGE_ROOT } from '../../src/model/installation.js';

export const CLI = join(PACKAGE_ROOT, 'dist/cli/index.js');

/** Node 24's default. With Node 20's, a short run optimizes host code that it ends before using. */
export const NODE_FLAG = '--wasm-tiering-budget=13000000';

/** A user's project: a good token, a broken one, and the config that breaks it. */
export class Project {
  readonly root = mkdtempSync(join(tmpdir(), 'estamora-test-'));

  constructor() {
    copyFileSync(join(PACKAGE_ROOT, 'examples/token.wasm'), this.path('token.wasm'));
    copyFileSync(join(PACKAGE_ROOT, 'test/contracts/reference-token.wasm'), this.path('bad.wasm'));
    this.write('bad.yaml', 'constructor_args: { fault: transfer_credits_short }\n');
  }

  path(name: string): string {
    return join(this.root, name);
  }

  read(name: string): string {
    return readFileSync(this.path(name), 'utf8');
  }

  write(name: string, text: string): void {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), text);
  }

  /** Runs a line as a user would type it. */
  shell(line: string, signingKey = '') {
    const script = `set -o pipefail; estamora() { "$NODE" ${NODE_FLAG} "$CLI" "$@"; }; ${line}`;
    return spawnSync('bash', ['--norc', '-c', script], {
      cwd: this.root,
      env: {
        PATH: process.env.PATH,
        NODE: process.execPath,
        CLI,
        ESTAMORA_SIGNING_KEY: signingKey,
      },
      encoding: 'utf8',
      maxBuffer: 64 * 1024 * 1024,
    });
  }

  remove(): void {
    rmSync(this.root, { recursive: true, force: true });
  }
}
