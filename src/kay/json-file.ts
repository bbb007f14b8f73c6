import type { ValidateFunction } from 'ajv';
import { findNodeAtLocation, parseTree } from 'jsonc-parser';
import type { Node } from 'jsonc-parser';

import type { Diagnostic, Location, Locator } from '../corpus/diagnostic.js';
import { digestOf } from '../corpus/digest.js';
import { report } from '../corpus/document.js';
import type { Document } from '../corpus/document.js';
import type { Path } from '../corpus/json.js';
import type { Problem, Problems } from '../corpus/problem.js';
import { Source } from '../corpus/source.js';
import { messageOf } from '../model/errors.js';
import { readWithin } from '../model/input-file.js';
import { decodeText, JsonFlaw, MAX_JSON_BYTES, parseJson } from './json-text.js';
import type { ParsedJson } from './json-text.js';
import { shapeProblems } from './shape.js';

const MAX_PROBLEMS_OF_A_RULE = 100;

export type JsonFile = { file: string; text: string } & (
  { parsed: ParsedJson; flaw?: undefined } | { parsed?: undefined; flaw: JsonFlaw }
);

export function readJsonFile(file: string): JsonFile {
  let text = '';
  try {
    text = decodeText(readBytes(file));
    return { file, text, parsed: parseJson(text) };
  } catch (thrown) {
    if (!(thrown instanceof JsonFlaw)) throw thrown;
    return { file, text, flaw: thrown };
  }
}

function readBytes(file: string): Uint8Array {
  try {
    const bytes = readWithin(MAX_JSON_BYTES, file);
    if (bytes) return bytes;
  } catch (thrown) {
    throw new JsonFlaw('unreadable-file', `the file cannot be read: ${messageOf(thrown)}`);
  }
  throw new JsonFlaw('size-limit', 'the file is larger than the limit of 64 MiB');
}

/** Gives the document with exact integers, or adds to the diagnostics why it cannot. */
export function toJsonDocument<T>(
  { file, text, parsed, flaw }: JsonFile,
  validator: ValidateFunction<T>,
  diagnostics: Diagnostic[],
): Document<T> | undefined {
  const source = new Source(file, text);
  if (flaw !== undefined) {
    const { rule, message, offset, length } = flaw;
    const location = text ? source.span(offset, offset + length) : { file, line: 1, column: 1 };
    diagnostics.push({ severity: 'error', rule, message, ...location });
    return undefined;
  }
  const origin = originOf(source, text);
  const { data } = parsed;
  if (!validator(data)) {
    reportSome(origin, shapeProblems(validator, data), diagnostics);
    return undefined;
  }
  // RFC 8785 has only doubles, and advises a string for an integer that does not fit one.
  parsed.restoreIntegers(String);
  const digest = digestOf(data);
  parsed.restoreIntegers((exact) => exact);
  return { ...origin, value: data, digest };
}

function originOf(source: Source, text: string): Locator {
  // Built on the first question: a valid corpus asks none.
  let tree: Node | undefined;
  function locate(path: Path, atKey = false): Required<Location> {
    tree ??= parseTree(text);
    const node = tree && findNodeAtLocation(tree, [...path]);
    if (node === undefined) return path.length > 0 ? locate(path.slice(0, -1)) : source.span(0, 1);
    const key = node.parent?.type === 'property' ? node.parent.children?.[0] : undefined;
    const { offset, length } = atKey || node.children ? (key ?? node) : node;
    return source.span(offset, offset + length);
  }
  return { file: source.file, locate };
}

/** One mistake in a generated file repeats itself by the thousand, so the rest are counted. */
export function reportSome(origin: Locator, problems: Problems, diagnostics: Diagnostic[]): void {
  const byRule = new Map<string, Problem[]>();
  for (const problem of problems) {
    const key = `${problem.severity} ${problem.rule}`;
    const alike = byRule.get(key) ?? [];
    byRule.set(key, alike);
    alike.push(problem);
  }
  for (const alike of byRule.values()) {
    const shown = alike.slice(0, MAX_PROBLEMS_OF_A_RULE);
    const next = alike[shown.length];
    const message = `${alike.length - shown.length} more findings of this kind start here`;
    report(origin, next ? [...shown, { ...next, message, fix: undefined }] : shown, diagnostics);
  }
}
