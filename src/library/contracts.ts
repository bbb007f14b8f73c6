// Which files a list of paths and globs names.
import { existsSync } from 'node:fs';
import { basename, resolve, sep } from 'node:path';
import { glob, isDynamicPattern } from 'tinyglobby';
import { readWasm, sectionsOf } from '../contract/wasm.js';
import { ExecutionError } from '../model/errors.js';
import type { Profile } from '../model/profile.js';

const LONGEST_LABEL = 60;

export interface NamedContract {
  path: string;
  label: string;
  isFromGlob: boolean;
}

async function matchesOf(given: string): Promise<Omit<NamedContract, 'label'>[]> {
  const pattern = given.replaceAll(sep, '/');
  if (existsSync(given) || !isDynamicPattern(pattern)) return [{ path: given, isFromGlob: false }];
  const paths = await glob(pattern, { expandDirectories: false });
  if (paths.length === 0)
    throw new ExecutionError(`No file matches ${given}. Build the contracts first.`);
  return paths.sort().map((path) => ({ path, isFromGlob: true }));
}

/** Each file once. One that is also named outright is never skipped. */
export async function contractsNamedBy(given: readonly string[]): Promise<NamedContract[]> {
  const files = new Map<string, Omit<NamedContract, 'label'>>();
  for (const match of (await Promise.all(given.map(matchesOf))).flat()) {
    if (!match.isFromGlob || !files.has(resolve(match.path))) files.set(resolve(match.path), match);
  }
  // In lower case, since some file systems ignore it.
  const taken = new Set<string>();
  return [...files.values()].map((file) => {
    const stem = basename(file.path, '.wasm')
      .replace(/[^\w.-]+/g, '-')
      .slice(0, LONGEST_LABEL);
    let label = stem;
    for (let count = 2; taken.has(label.toLowerCase()); count += 1) label = `${stem}-${count}`;
    taken.add(label.toLowerCase());
    return { ...file, label };
  });
}

/**
 * It has none of the profile's required functions that write, and under half of all of them. A token
 * that merely lacks some must fail, and a file that cannot be read must be reported.
 */
export function isOfAnotherKind(path: string, { methods }: Profile): boolean {
  try {
    const { exported } = sectionsOf(readWasm(path));
    const required = methods.filter(({ requirement }) => requirement === 'required');
    const present = required.filter(({ name }) => exported.has(name));
    return (
      present.length < required.length / 2 &&
      present.every(({ mutability }) => mutability === 'readonly')
    );
  } catch (error) {
    if (error instanceof ExecutionError) return false;
    throw error;
  }
}
