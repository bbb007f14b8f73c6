// No output may replace another, or a file that the run reads.
import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { sep } from 'node:path';
import { UsageError } from '../model/errors.js';
import { identityOf, isRegularFile, realPathOf } from '../model/file-identity.js';
import { discardFile, isStream, unwritable } from '../report/output-file.js';
import type { Outputs } from './earlier-outputs.js';

const WASM_MAGIC = Buffer.from('\0asm');

export interface ReadPaths {
  files: string[];
  /** Of the corpus. */
  folders: string[];
}

/** By its content, since a config that is invalid does not tell where its collaborators are. */
function isWasm(file: string): boolean {
  const start = Buffer.alloc(WASM_MAGIC.length);
  const descriptor = openSync(file, 'r');
  try {
    readSync(descriptor, start, { position: 0 });
    return start.equals(WASM_MAGIC);
  } finally {
    closeSync(descriptor);
  }
}

function isInput(path: string, { files, folders }: ReadPaths): boolean {
  if (files.map(identityOf).includes(identityOf(path))) return true;
  if (isStream(path)) return false;
  const place = realPathOf(path);
  if (!isRegularFile(place) || statSync(place).size === 0) return false;
  return isWasm(place) || folders.some((folder) => place.startsWith(realPathOf(folder) + sep));
}

/** Refuses a path that is taken, and then clears them all. Earlier outputs are gone by now. */
export function claimOutputs(outputs: readonly Outputs[], inputs: ReadPaths): void {
  const paths = outputs
    .flatMap(({ receipt, report }) => [receipt, report])
    .filter((path) => path !== undefined);
  const claimed = new Set<string>();
  for (const path of paths) {
    let isTaken: boolean;
    try {
      isTaken = isInput(path, inputs) || claimed.has(identityOf(path));
      if (!isStream(path)) claimed.add(identityOf(path));
    } catch (error) {
      throw unwritable(path, error);
    }
    if (isTaken)
      throw new UsageError(
        `The report and the receipt each need a file of their own, which is no wasm and no input of the run: ${path}`,
      );
  }
  for (const path of paths) discardFile(path);
}
