import { randomUUID } from 'node:crypto';
import {
  existsSync,
  fstatSync,
  lstatSync,
  readlinkSync,
  realpathSync,
  rmSync,
  statSync,
  truncateSync,
} from 'node:fs';
import { appendFile, mkdir, realpath, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { ExecutionError, messageOf } from '../model/errors.js';
import { identityOf, identityOfStats } from '../model/file-identity.js';
import { printableJson } from './printable.js';

const DESCRIPTORS = /^\/(dev|proc\/.+)\/fd$/;

export function unwritable(path: string, cause: unknown): ExecutionError {
  return new ExecutionError(`Cannot write ${path}: ${messageOf(cause)}`);
}

function standardStreamAt(path: string): NodeJS.WriteStream | undefined {
  const identity = identityOf(path);
  const isAt = (descriptor: number): boolean =>
    identityOfStats(fstatSync(descriptor, { bigint: true })) === identity;
  return isAt(1) ? process.stdout : isAt(2) ? process.stderr : undefined;
}

/** Such as /dev/fd/3, or a link to it. */
function namesDescriptor(path: string): boolean {
  const folder = realpathSync.native(dirname(path));
  if (DESCRIPTORS.test(folder)) return true;
  if (!lstatSync(path).isSymbolicLink()) return false;
  const target = resolve(folder, readlinkSync(path));
  return existsSync(target) && namesDescriptor(target);
}

/** A device, a pipe, or a file that the shell opened for us. It is added to, and never replaced. */
export function isStream(path: string): boolean {
  if (!existsSync(path)) return false;
  const stats = statSync(path);
  if (stats.isDirectory()) return false;
  return !stats.isFile() || standardStreamAt(path) !== undefined || namesDescriptor(path);
}

async function addToStream(path: string, text: string): Promise<void> {
  // Opened anew, it would have a position of its own, and what is printed next would overwrite this.
  const stream = standardStreamAt(path);
  await (stream ? promisify<string>(stream.write.bind(stream))(text) : appendFile(path, text));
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
    await (isStream(path) ? addToStream(path, text) : replaceFile(path, text));
  } catch (error) {
    throw unwritable(path, error);
  }
}

export function writeJsonFile(path: string, value: object): Promise<void> {
  return writeTextFile(path, printableJson(value));
}

/** Clears an earlier run's output, so that nobody can take it for this one's. */
export function discardFile(path: string): void {
  try {
    if (!existsSync(path) || !statSync(path).isFile() || isStream(path)) return;
    if (lstatSync(path).isSymbolicLink()) truncateSync(path);
    else rmSync(path, { force: true });
  } catch (error) {
    throw unwritable(path, error);
  }
}
