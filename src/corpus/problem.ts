import type { Span } from '../model/expression.js';
import type { Path } from './json.js';

/** What a rule finds. It becomes a Diagnostic once its path has been looked up in the text. */
export interface Problem {
  severity: 'error' | 'warning';
  rule: string;
  path: Path;
  /** Points at the last key of the path in place of its value. */
  atKey?: boolean;
  /** Points at this part of a rule's text. */
  span?: Span;
  message: string;
  fix?: string;
}

export type Problems = Iterable<Problem>;

export function error(rule: string, path: Path, message: string, fix?: string): Problem {
  return { severity: 'error', rule, path, message, ...(fix === undefined ? {} : { fix }) };
}

export function warning(rule: string, path: Path, message: string, fix?: string): Problem {
  return { ...error(rule, path, message, fix), severity: 'warning' };
}

export function atKey(problem: Problem): Problem {
  return { ...problem, atKey: true };
}
