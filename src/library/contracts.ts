// Which files a list of paths, globs and exclusions names.
import { existsSync } from 'node:fs';
import { relative, resolve, sep } from 'node:path';
import picomatch from 'picomatch';
import { glob, isDynamicPattern } from 'tinyglobby';
import { ExecutionError } from '../model/errors.js';
import type { Skipped } from '../report/wording.js';
import { withLabels } from './labels.js';

/** As in `@(a|b)` or `(a|b)`. */
const GROUP = /[@!+*?]\(|\|/;
const ESCAPE_CLASS_OR_PARENTHESIS = /\\.|\[[^\]]+\]|[()]/g;

export interface NamedContract {
  path: string;
  label: string;
  isFromGlob: boolean;
}

type Match = Omit<NamedContract, 'label'>;

export interface NamedContracts {
  contracts: NamedContract[];
  excluded: Skipped[];
  /** Anything but one path was given, so that each output's name has its contract's label. */
  isSeveral: boolean;
}

function withSlashes(path: string): string {
  return path.replaceAll(sep, '/');
}

/** The leading folders that exist as they are written are names, whatever characters they hold. */
function splitAtFolder(given: string): { folder: string; rest: string; pattern: string } {
  const whole = withSlashes(given);
  const ends = [...whole.matchAll(/\//g)].map(({ index }) => index + 1);
  const end = ends.findLast((length) => existsSync(whole.slice(0, length))) ?? 0;
  const rest = whole.slice(end);
  const pattern = rest.split('/').map(withLiteralParentheses).join('/');
  return { folder: resolve(whole.slice(0, end)), rest, pattern };
}

/** To a shell they are part of a name. The matcher would take them for a group. */
function withLiteralParentheses(segment: string): string {
  if (GROUP.test(segment)) return segment;
  return segment.replace(ESCAPE_CLASS_OR_PARENTHESIS, (found) =>
    found.length === 1 ? `[${found}]` : found,
  );
}

async function matchesOf(given: string): Promise<Match[]> {
  const { folder, rest, pattern } = splitAtFolder(given);
  if (existsSync(given) || !isDynamicPattern(rest)) return [{ path: given, isFromGlob: false }];
  const matches = await glob(pattern, { cwd: folder, expandDirectories: false });
  if (matches.length === 0)
    throw new ExecutionError(`No file matches ${given}. Build the contracts first.`);
  return matches
    .map((match) => withSlashes(relative('.', resolve(folder, match))))
    .sort()
    .map((path) => ({ path, isFromGlob: true }));
}

/** `!(a|b).wasm` is a glob of its own. */
export function isExclusion(given: string): boolean {
  return /^!(?!\()/.test(given) && !existsSync(given);
}

/** As in a .gitignore, one with no slash is a name in any folder, and a folder takes its files along. */
function excludes(exclusion: string, path: string): boolean {
  const given = exclusion.slice(1).replace(/(?<=.)\/$/, '');
  if (resolve(given) === resolve(path)) return true;
  const { folder, pattern } = splitAtFolder(given);
  const isAnywhere = !withSlashes(given)
    .replace(/^\*\*\//, '')
    .includes('/');
  const within = withSlashes(relative(folder, path));
  const place = isAnywhere ? `**/${pattern}` : pattern;
  return (
    pattern !== '' &&
    picomatch.isMatch(
      isAnywhere ? within.replace(/^(\.\.\/)+/, '') : within,
      [place, `${place}/**`],
      { dot: true },
    )
  );
}

/**
 * Each file once. One that is also named outright is never taken for another kind. An exclusion
 * holds wherever it stands. Where nothing but exclusions is given, `byDefault` names the files.
 */
export async function contractsNamedBy(
  given: readonly string[],
  byDefault: () => string[] = () => [],
): Promise<NamedContracts> {
  const exclusions = given.filter(isExclusion);
  const patterns = given.filter((one) => !exclusions.includes(one));
  const matches =
    patterns.length > 0
      ? (await Promise.all(patterns.map(matchesOf))).flat()
      : byDefault().map((path) => ({ path, isFromGlob: true }));
  const files = new Map<string, Match>();
  for (const match of matches)
    if (!match.isFromGlob || !files.has(resolve(match.path))) files.set(resolve(match.path), match);

  const kept: Match[] = [];
  const excluded: Skipped[] = [];
  for (const file of files.values()) {
    const exclusion = exclusions.find((one) => excludes(one, file.path));
    if (exclusion === undefined) kept.push(file);
    else excluded.push({ wasm: file.path, reason: `it is excluded by ${exclusion}` });
  }
  if (kept.length === 0 && excluded.length > 0) throw nothingLeft(excluded);
  const isSeveral = given.length > 1 || kept.some(({ isFromGlob }) => isFromGlob);
  return { contracts: withLabels(kept), excluded, isSeveral };
}

export function nothingLeft(skipped: readonly Skipped[]): ExecutionError {
  const reasons = skipped.map(({ wasm, reason }) => `${wasm}: ${reason}.`);
  return new ExecutionError(
    ['Every match was skipped, so nothing was checked.', ...reasons].join('\n'),
  );
}
