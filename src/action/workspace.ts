import { existsSync, realpathSync } from 'node:fs';
import { isAbsolute, relative, sep } from 'node:path';
import { PACKAGE_ROOT } from '../index.js';

function contains(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** A file's path from the repository's root, or nothing if it is not the repository's own. */
export function repositoryPath(file: string): string | undefined {
  const root = process.env.GITHUB_WORKSPACE ?? process.cwd();
  if (!existsSync(file) || !existsSync(root)) return undefined;
  const path = realpathSync(file);
  const workspace = realpathSync(root);
  const action = realpathSync(PACKAGE_ROOT);
  // The Action may be checked out into a folder of the workspace, or be the workspace.
  const inAction = contains(action, path) && !contains(action, workspace);
  if (inAction || !contains(workspace, path)) return undefined;
  return relative(workspace, path).split(sep).join('/');
}
