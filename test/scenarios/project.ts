import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

export const root = mkdtempSync(join(tmpdir(), 'estamora-test-'));

/** Writes a project, and gives its config. */
export function project(config: string, files: Record<string, string> = {}): string {
  const folder = mkdtempSync(join(root, 'project-'));
  for (const [name, text] of Object.entries({ ...files, 'estamora.yaml': config })) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return join(folder, 'estamora.yaml');
}
