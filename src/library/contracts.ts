// Which files a list of paths and globs names.
import { existsSync } from 'node:fs';
import { relative, resolve, sep } from 'node:path';
import { glob, isDynamicPattern } from 'tinyglobby';
import { ExecutionError } from '../model/errors.js';
import { withLabels } from './labels.js';

/** As in `@(a|b)` or `(a|b)`. */
const GROUP = /[@!+*?]\(|\|/;
const ESCAPE_CLASS_OR_PARENTHESIS = /\\.|\[[^\]]+\]|[()]/g;

export interface NamedContract {
  path: string;
  label: string;
  isFromGlob: boolean;
}

/** The leading folders that exist as they are written are names, whatever characters they hold. */
function splitAtFolder(pattern: string): { folder: string; rest: string } {
  const ends = [...pattern.matchAll(/\//g)].map(({ index }) => index + 1);
  const end = ends.findLast((length) => existsSync(pattern.slice(0, length))) ?? 0;
  return { folder: resolve(pattern.slice(0, end)), rest: pattern.slice(end) };
}

/** To a shell they are part of a name. The matcher would take them for a group. */
function withLiteralParentheses(segment: string): string {
  if (GROUP.test(segment)) return segment;
  return segment.replace(ESCAPE_CLASS_OR_PARENTHESIS, (found) =>
    found.length === 1 ? `[${found}]` : found,
  );
}

async function matchesOf(given: string): Promise<Omit<NamedContract, 'label'>[]> {
  const { folder, rest } = splitAtFolder(given.replaceAll(sep, '/'));
  if (existsSync(given) || !isDynamicPattern(rest)) return [{ path: given, isFromGlob: false }];
  const matches = await glob(rest.split('/').map(withLiteralParentheses).join('/'), {
    cwd: folder,
    expandDirectories: false,
  });
  if (matches.length === 0)
    throw new ExecutionError(`No file matches ${given}. Build the contracts first.`);
  return matches
    .map((match) => relative('.', resolve(folder, match)).replaceAll(sep, '/'))
    .sort()
    .map((path) => ({ path, isFromGlob: true }));
}

/** Each file once. One that is also named outright is never skipped. */
export async function contractsNamedBy(given: readonly string[]): Promise<NamedContract[]> {
  const files = new Map<string, Omit<NamedContract, 'label'>>();
  for (const match of (await Promise.all(given.map(matchesOf))).flat()) {
    if (!match.isFromGlob || !files.has(resolve(match.path))) files.set(resolve(match.path), match);
  }
  return withLabels([...files.values()]);
}
