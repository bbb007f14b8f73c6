import { isAlias, isMap, isNode, isScalar, isSeq, parseDocument } from 'yaml';
import type { Document, Node, ParseOptions, Scalar, SchemaOptions } from 'yaml';
import type { Span } from '../model/expression.js';
import type { Location } from './diagnostic.js';
import type { Path } from './json.js';

/** JSON's data model and no more. Duplicate keys are found afterwards, in linear time. */
export const YAML_OPTIONS: ParseOptions & SchemaOptions = {
  schema: 'core',
  merge: false,
  resolveKnownTags: false,
  stringKeys: true,
  uniqueKeys: false,
  prettyErrors: false,
};

/** A file's text, which can say where a value stands in it. */
export class Source {
  // Built on the first question: a valid corpus asks none, and need not keep its trees.
  #tree: Document | undefined;
  #lineStarts: number[] | undefined;

  constructor(
    readonly file: string,
    readonly text: string,
  ) {}

  /** A path that leads nowhere gives the last value on the way to it. */
  locate(path: Path, atKey = false, within?: Span): Required<Location> {
    const tree = (this.#tree ??= parseDocument(this.text, YAML_OPTIONS));
    let entry: Entry = { value: tree.contents ?? undefined };
    for (const step of path) {
      const next = child(isAlias(entry.value) ? entry.value.resolve(tree) : entry.value, step);
      if (next === undefined) break;
      entry = next;
    }
    if (within && isScalar(entry.value)) {
      const offsets = this.offsetsOf(entry.value);
      const start = offsets[within[0]] ?? offsets.at(-1) ?? entry.value.range?.[0] ?? 0;
      return this.span(start, (offsets[within[1] - 1] ?? start) + 1);
    }
    const [start = 0, end = 0] = mark(entry, atKey)?.range ?? [];
    return this.span(start, end);
  }

  /** Where each character of a scalar stands, past its quotes, escapes and folded lines. */
  private offsetsOf({ value, range, type }: Scalar): number[] {
    const [start = 0, end = 0] = range ?? [];
    let next = type?.startsWith('BLOCK')
      ? this.text.indexOf('\n', start)
      : start + Number(type !== 'PLAIN');
    return String(value)
      .split('')
      .map((character) => {
        const found = /\s/.test(character) ? next : this.text.indexOf(character, next);
        if (found < 0 || found >= end) return next;
        if (this.text[found] === character) next = found + 1;
        return found;
      });
  }

  /** The part of a range that is on its first line. */
  span(start: number, end: number): Required<Location> {
    this.#lineStarts ??= [0, ...Array.from(this.text.matchAll(/\n/g), ({ index }) => index + 1)];
    const index = lineAt(this.#lineStarts, start);
    const lineStart = this.#lineStarts[index] ?? 0;
    const lineEnd = (this.#lineStarts[index + 1] ?? this.text.length + 1) - 1;
    return {
      file: this.file,
      line: index + 1,
      column: start - lineStart + 1,
      length: Math.max(1, Math.min(end, lineEnd) - start),
      sourceLine: this.text.slice(lineStart, lineEnd),
    };
  }
}

function lineAt(lineStarts: readonly number[], offset: number): number {
  let [low, high] = [0, lineStarts.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((lineStarts[middle] ?? Infinity) <= offset) low = middle;
    else high = middle - 1;
  }
  return low;
}

interface Entry {
  key?: Node;
  value?: Node;
}

function child(parent: Node | undefined, step: string | number): Entry | undefined {
  if (isSeq(parent)) {
    const value = parent.items[Number(step)];
    return isNode(value) ? { value } : undefined;
  }
  if (!isMap(parent)) return undefined;
  const pair = parent.items.find(({ key }) => isScalar(key) && key.value === String(step));
  if (!isNode(pair?.key)) return undefined;
  return { key: pair.key, value: isNode(pair.value) ? pair.value : undefined };
}

/** A value that is empty, or starts on a later line, is better shown by its key. */
function mark({ key, value }: Entry, atKey: boolean): Node | undefined {
  const isBlock = (isMap(value) || isSeq(value)) && value.flow !== true;
  const isEmpty = value?.range?.[0] === value?.range?.[1];
  return atKey || isBlock || isEmpty ? (key ?? value) : value;
}
