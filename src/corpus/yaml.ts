import { Composer, isAlias, isMap, isNode, isScalar, isSeq, Lexer, Parser } from 'yaml';
import type { CST, Document, Node, Scalar, YAMLError } from 'yaml';

import { messageOf } from '../model/errors.js';
import { readWithin } from '../model/input-file.js';
import type { Diagnostic } from './diagnostic.js';
import { MAX_ALIAS_EXPANSIONS, MAX_DEPTH, MAX_DOCUMENT_BYTES } from './limits.js';
import { parsedAhead } from './parsed-ahead.js';
import { Source, YAML_OPTIONS } from './source.js';
import { quote } from '../model/wording.js';

export interface ParsedYaml {
  source: Source;
  /** As parsed. Null for a file with nothing but comments. */
  data: unknown;
}

interface Flaw {
  rule: string;
  range?: readonly number[] | null;
  message: string;
  fix?: string;
}

/** Ends the reading of a file at once, where going on would take time or make no sense. */
class Refusal extends Error {
  constructor(readonly flaw: Flaw) {
    super(flaw.message);
  }
}

const UTF8 = new TextDecoder('utf-8', { fatal: true });

/** Gives the file's one document as JSON data, or adds to the diagnostics why it cannot. */
export function readYaml(
  file: string,
  diagnostics: Diagnostic[],
  recall = parsedAhead,
): ParsedYaml | undefined {
  let source: Source | undefined;
  let flaws: Flaw[];
  try {
    const text = readText(file);
    source = new Source(file, text);
    const known = recall(text, file);
    if (known !== undefined) return { source, data: known };
    const document = parse(text);
    flaws = flawsOf(document);
    if (flaws.length === 0) return { source, data: document.toJS({ maxAliasCount: -1 }) };
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) throw thrown;
    flaws = [thrown.flaw];
  }
  for (const { range, ...flaw } of flaws) {
    const [start = 0, end = 0] = range ?? [];
    const location = source?.span(start, end) ?? { file, line: 1, column: 1 };
    diagnostics.push({ severity: 'error', ...flaw, ...location });
  }
  return undefined;
}

function readText(file: string): string {
  const bytes = readBytes(file);
  try {
    return UTF8.decode(bytes).replaceAll(/\r\n?/g, '\n');
  } catch {
    const message = 'the file is not UTF-8 text';
    throw new Refusal({ rule: 'encoding', message, fix: 'Save it as UTF-8' });
  }
}

function readBytes(file: string): Uint8Array {
  try {
    const bytes = readWithin(MAX_DOCUMENT_BYTES, file);
    if (bytes) return bytes;
  } catch (thrown) {
    const message = `the file cannot be read: ${messageOf(thrown)}`;
    throw new Refusal({ rule: 'unreadable-file', message });
  }
  throw new Refusal({ rule: 'size-limit', message: 'the file is larger than the limit of 1 MiB' });
}

function tooDeep(range: Flaw['range']): Refusal {
  const message = `the document is nested deeper than the limit of ${MAX_DEPTH} levels`;
  return new Refusal({ rule: 'depth-limit', range, message });
}

/** Stops at the first token that is too deep, before anything recurses over the document. */
function* tokensOf(text: string): Generator<CST.Token> {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    // Besides the open collections, the stack holds the document and at most one scalar.
    if (parser.stack.length > MAX_DEPTH + 2) throw tooDeep([parser.offset - 1, parser.offset]);
  }
  yield* parser.end();
}

function parse(text: string): Document {
  const [document, second] = new Composer(YAML_OPTIONS).compose(tokensOf(text), true, text.length);
  if (document === undefined) throw new Error('The composer always gives a document.');
  // What follows a syntax error is usually its echo.
  const syntaxError = document.errors[0] ?? document.warnings[0];
  if (syntaxError !== undefined) throw new Refusal(syntaxFlaw(syntaxError));
  if (second !== undefined) {
    throw new Refusal({
      rule: 'several-documents',
      range: second.range,
      message: 'the file holds more than one YAML document',
      fix: 'Give each a file of its own',
    });
  }
  return document;
}

function syntaxFlaw({ code, pos, message }: YAMLError): Flaw {
  const fixes: Partial<Record<YAMLError['code'], string>> = {
    BLOCK_AS_IMPLICIT_KEY: 'Check the indentation, and put text that holds ": " in quotes',
    TAB_AS_INDENT: 'Indent with spaces',
    TAG_RESOLVE_FAILED:
      'Remove the tag, or put text that starts with ! in quotes. A rule can say not(…)',
  };
  const fix = message.startsWith('Alias cannot be an empty') ? 'Write "*" in quotes' : fixes[code];
  return { rule: 'yaml-syntax', range: pos, message: `invalid YAML: ${message}`, fix };
}

/** Finds what is valid YAML, but would not become the JSON that it appears to be. */
function flawsOf(document: Document): Flaw[] {
  const flaws: Flaw[] = [];
  let expansions = 0;

  function visit(node: unknown, depth: number): void {
    if (!isNode(node)) return;
    if (isAlias(node)) {
      if (++expansions > MAX_ALIAS_EXPANSIONS) {
        const message = `aliases expand more than the limit of ${MAX_ALIAS_EXPANSIONS} times`;
        throw new Refusal({ rule: 'alias-limit', range: node.range, message });
      }
      const target = node.resolve(document);
      if (target === undefined) flaws.push(danglingAlias(node.source, node));
      visit(target, depth);
    } else if (isScalar(node)) {
      flaws.push(...numberFlaws(node), ...tagFlaws(node));
    } else if (depth >= MAX_DEPTH) {
      throw tooDeep(node.range);
    } else if (isSeq(node)) {
      for (const item of node.items) visit(item, depth + 1);
    } else if (isMap(node)) {
      const keys = new Set<unknown>();
      for (const { key, value } of node.items) {
        if (isScalar(key)) {
          if (keys.has(key.value)) flaws.push(duplicateKey(key));
          keys.add(key.value);
        }
        visit(value, depth + 1);
      }
    }
  }

  visit(document.contents, 0);
  return flaws;
}

function danglingAlias(name: string, { range }: Node): Flaw {
  const message = `no anchor &${name} comes before this alias`;
  return { rule: 'yaml-syntax', range, message, fix: 'Put text that starts with * in quotes' };
}

function duplicateKey({ value, range }: Scalar): Flaw {
  const message = `key ${quote(value)} appears twice`;
  return { rule: 'duplicate-key', range, message, fix: 'Remove one of them' };
}

/** YAML drops a lone `!`, which would turn a rule into its opposite. */
function tagFlaws({ tag, range }: Scalar): Flaw[] {
  if (tag !== '!') return [];
  const message = 'YAML takes the ! before this for a tag';
  return [{ rule: 'yaml-syntax', range, message, fix: 'Write not(…), or put the rule in quotes' }];
}

function numberFlaws({ value, source = '', range }: Scalar): Flaw[] {
  if (typeof value !== 'number') return [];
  const fix = `Write it in quotes: ${quote(source)}`;
  if (/^[-+]?\.(inf|nan)$/i.test(source)) {
    const message = `${source} is not a finite number`;
    return [{ rule: 'non-finite-number', range, message, fix: 'Write digits, or text in quotes' }];
  }
  if (isExact(value, source)) return [];
  const message = 'this number loses precision as a YAML number';
  return [{ rule: 'imprecise-number', range, message, fix }];
}

function isExact(value: number, written: string): boolean {
  if (Math.abs(value) > Number.MAX_SAFE_INTEGER) return false;
  return /^0[xo]/.test(written) || significantDigits(written) === significantDigits(String(value));
}

function significantDigits(decimal: string): string {
  return /[1-9](?:\d*[1-9])?/.exec(decimal.replace(/e.*|\./gi, ''))?.[0] ?? '';
}
