import { randomUUID } from 'node:crypto';
import { existsSync, lstatSync, statSync } from 'node:fs';
import { mkdir, realpath, rename, rm, truncate, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { ExecutionError, messageOf } from '../model/errors.js';
import { printableJson } from './printable.js';

function unwritable(path: string, cause: unknown): ExecutionError {
  return new ExecutionError(`Cannot write ${path}: ${messageOf(cause)}`);
}

/** write-file-atomic does this too, but reads __filename, which an ES module bundle lacks. */
async function replaceFile(path: string, text: string): Promise<void> {
  const target = existsSync(path) ? await realpath(path) : path;
  const draft = join(dirname(target), `.estamora-${randomUUID()}`);
  try {
    await writeFile(draft, text, { flag: 'wx', flush: true });
    await rename(draft, target);
  } finally {
    await rm(draft, { force: true });
  }
}

/** A reader sees the whole file or none of it. */
export async function writeTextFile(path: string, text: string): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true });
    // The rename that makes a write atomic would replace a device or a pipe.
    const special = existsSync(path) && !statSync(path).isFile();
    await (special ? writeFile(path, text) : replaceFile(path, text));
  } catch (error) {
    throw unwritable(path, error);
  }
}

export function writeJsonFile(path: string, value: object): Promise<void> {
  return writeTextFile(path, printableJson(value));
}

/** Clears an earlier run's output, so that nobody can take it for this one's. */
export async function discardFile(path: string): Promise<void> {
  try {
    if (!existsSync(path) || !statSync(path).isFile()) return;
    await (lstatSync(path).isSymbolicLink() ? truncate(path) : rm(path));
  } catch (error) {
    throw unwritable(path, error);
  }
}
