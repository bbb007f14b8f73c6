import { isAlias, isMap, isNode, isScalar, isSeq, parseDocument } from 'yaml';
import type { Document, Node, ParseOptions, SchemaOptions } from 'yaml';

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
  locate(path: Path, atKey = false): Required<Location> {
    const tree = (this.#tree ??= parseDocument(this.text, YAML_OPTIONS));
    let entry: Entry = { value: tree.contents ?? undefined };
    for (const step of path) {
      const next = child(isAlias(entry.value) ? entry.value.resolve(tree) : entry.value, step);
      if (next === undefined) break;
      entry = next;
    }
    const [start = 0, end = 0] = mark(entry, atKey)?.range ?? [];
    return this.span(start, end);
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
