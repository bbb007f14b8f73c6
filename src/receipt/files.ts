import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { ExecutionError, messageOf, UsageError } from '../model/errors.js';
import { MAX_WASM_BYTES } from '../model/input-file.js';

export const MAX_RECEIPT_BYTES = 64 * 1024 * 1024;
const MAX_KEY_FILE_BYTES = 1024 * 1024;

/** Reads one byte past the limit at most: a pipe or a device does not tell its size. */
async function readUpTo(limit: number, what: string, path: string): Promise<Buffer> {
  try {
    return await buffer(createReadStream(path, { end: limit }));
  } catch (error) {
    throw new ExecutionError(`Cannot read the ${what} ${path}: ${messageOf(error)}`);
  }
}

export function readReceipt(path: string): Promise<Buffer> {
  return readUpTo(MAX_RECEIPT_BYTES, 'receipt', path);
}

/** Undefined if it cannot be read. That error would quote the path, which may be a stray secret. */
export async function readKeyFile(path: string): Promise<string | undefined> {
  const bytes = await readUpTo(MAX_KEY_FILE_BYTES, 'key', path).catch(() => undefined);
  if (bytes && bytes.length > MAX_KEY_FILE_BYTES)
    throw new UsageError(`--key ${path} is over 1 MiB, so it is no file of public keys.`);
  return bytes?.toString();
}

export async function sha256OfWasm(path: string): Promise<string> {
  const wasm = await readUpTo(MAX_WASM_BYTES, 'wasm', path);
  if (wasm.length > MAX_WASM_BYTES) {
    throw new ExecutionError(`${path} is over 8 MiB, so no run can have checked it.`);
  }
  return createHash('sha256').update(wasm).digest('hex');
}

/** An extractor may be a binary of any size, so it is never held whole. */
export async function sha256OfExtractor(path: string): Promise<string> {
  try {
    if (!(await stat(path)).isFile()) throw new Error('it is not a regular file');
    const hash = createHash('sha256');
    await pipeline(createReadStream(path), hash);
    return hash.digest('hex');
  } catch (error) {
    throw new ExecutionError(`Cannot read the extractor ${path}: ${messageOf(error)}`);
  }
}
