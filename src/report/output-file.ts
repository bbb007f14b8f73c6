import { existsSync, lstatSync, statSync } from 'node:fs';
import { mkdir, rm, truncate, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { ExecutionError, messageOf } from '../model/errors.js';
import { printableJson } from './printable.js';

function unwritable(path: string, cause: unknown): ExecutionError {
  return new ExecutionError(`Cannot write ${path}: ${messageOf(cause)}`);
}

/** A reader sees the whole file or none of it. */
export async function writeJsonFile(path: string, value: object): Promise<void> {
  const json = printableJson(value);
  try {
    await mkdir(dirname(path), { recursive: true });
    // The rename that makes a write atomic would replace a device or a pipe.
    const special = existsSync(path) && !statSync(path).isFile();
    await (special ? writeFile(path, json) : writeFileAtomic(path, json));
  } catch (error) {
    throw unwritable(path, error);
  }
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
