import { readFileSync, statSync } from 'node:fs';

export const MAX_WASM_BYTES = 8 * 1024 * 1024;

/** Undefined for a file past the limit, which is never read. */
export function readWithin(maxBytes: number, path: string): Buffer<ArrayBuffer> | undefined {
  const stats = statSync(path);
  if (!stats.isFile()) throw new Error('it is not a regular file');
  return stats.size <= maxBytes ? readFileSync(path) : undefined;
}
