import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';

export function setup(): void {
  execFileSync(process.execPath, ['scripts/validators.js'], { stdio: 'inherit' });

  // A version manager's shim takes several times as long to start as Python does.
  const python = spawnSync('python3', ['-c', 'import sys; print(sys.executable, end="")']);
  if (python.status === 0)
    process.env.PATH = [dirname(String(python.stdout)), process.env.PATH].join(delimiter);

  // A file's own hooks do not run if it fails to load, is filtered out or is interrupted.
  const folder = mkdtempSync(join(tmpdir(), 'estamora-tests-'));
  for (const name of ['TMPDIR', 'TMP', 'TEMP']) process.env[name] = folder;
  process.on('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
}
