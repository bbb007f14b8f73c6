import { isAbsolute, relative, sep } from 'node:path';
import { ProfileError } from '../model/errors.js';
import type { Span } from '../model/expression.js';
import type { Path } from './json.js';

export interface Location {
  /** Absolute. */
  file: string;
  /** From 1. */
  line: number;
  /** From 1. */
  column: number;
  length?: number;
  sourceLine?: string;
}

/** Finds the written place of a path in the model. */
export interface Locator {
  file: string;
  locate: (path: Path, atKey?: boolean, span?: Span) => Required<Location>;
}

export interface Diagnostic extends Location {
  severity: 'error' | 'warning';
  rule: string;
  message: string;
  fix?: string;
}

const EXCERPT_WIDTH = 160;

export function formatDiagnostic(diagnostic: Diagnostic, cwd: string = process.cwd()): string {
  const { file, line, column, severity, message, fix, rule } = diagnostic;
  const label = severity === 'warning' ? 'warning: ' : '';
  const text = fix === undefined ? message : `${message}. ${fix}`;
  const headline = `${displayPath(file, cwd)}:${line}:${column}: ${label}${text} [${rule}]`;
  return [headline, ...excerpt(diagnostic)].map(neutralise).join('\n');
}

/** Relative with forward slashes, unless the file is on another drive. */
export function displayPath(file: string, from: string): string {
  const path = relative(from, file);
  return isAbsolute(path) ? path : path.replaceAll(sep, '/') || '.';
}

function excerpt({ line, column, length = 1, sourceLine }: Location): string[] {
  if (sourceLine === undefined) return [];
  const start = column > EXCERPT_WIDTH ? column - EXCERPT_WIDTH / 2 : 0;
  const shown = sourceLine.slice(start, start + EXCERPT_WIDTH);
  const indent = column - 1 - start;
  const underline = '^'.padEnd(Math.min(length, shown.length - indent), '~');
  const gutter = ' '.repeat(String(line).length);
  return [`${gutter} |`, `${line} | ${shown}`, `${gutter} | ${' '.repeat(indent)}${underline}`];
}

/** One character for another, so that the caret stays in place and a file cannot drive a terminal. */
function neutralise(text: string): string {
  return text.replaceAll('\t', ' ').replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, '\uFFFD');
}

export function isError(diagnostic: Diagnostic): boolean {
  return diagnostic.severity === 'error';
}

export function compareText(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}

/** In reading order, and each only once. */
export function arrange(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const distinct = new Map(
    diagnostics.map((found) => [
      JSON.stringify([found.file, found.line, found.column, found.rule, found.message]),
      found,
    ]),
  );
  return [...distinct.values()].sort(
    (a, b) => compareText(a.file, b.file) || a.line - b.line || a.column - b.column,
  );
}

export class InvalidDocuments extends ProfileError {
  constructor(readonly diagnostics: readonly Diagnostic[]) {
    super(diagnostics.map((diagnostic) => formatDiagnostic(diagnostic)).join('\n\n'));
  }
}
