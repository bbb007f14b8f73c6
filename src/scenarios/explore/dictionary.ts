import type { Survey } from '../../ledger/embedded/host.js';
import type { Returned } from '../../model/call.js';
import { fits, type IntegerType } from '../../model/value-type.js';
import { scalarsIn, type Value } from '../../model/value.js';
import type { Random } from '../../values/random.js';

export type Word = bigint | string;

/** Of each kind, past those of the wasm. It keeps a long search's memory flat. */
const MAX_LEARNT = 2000;
const MAX_TEXT = 128;

/** What a call returned and announced. */
export function shownBy({ value, events }: Returned): Value[] {
  return [...events.flatMap(({ topics, data }) => [...topics.slice(1), data]), value];
}

/** Bytes are hex. */
export function wordsIn(values: readonly Value[]): Word[] {
  return values.flatMap(scalarsIn).flatMap((item): Word[] => {
    if (item.kind === 'integer') return [item.value];
    const isText = item.kind === 'string' || item.kind === 'symbol' || item.kind === 'bytes';
    return isText && item.value.length <= MAX_TEXT ? [item.value] : [];
  });
}

/** The values that a contract has shown an interest in. */
export class Dictionary {
  private readonly known = new Set<Word>();
  private readonly constants: bigint[];
  private readonly learnt: bigint[] = [];
  readonly texts: string[];
  private readonly maxTexts: number;

  constructor({ integers = [], symbols = [], slices = [] }: Partial<Survey> = {}) {
    const readable = slices
      .map((hex) => Buffer.from(hex, 'hex').toString())
      .filter((text) => /^[ -~]+$/.test(text));
    this.constants = integers.map(BigInt);
    this.texts = [...new Set([...symbols, ...readable, ...slices])];
    this.maxTexts = this.texts.length + MAX_LEARNT;
    for (const word of [...this.constants, ...this.texts]) this.known.add(word);
  }

  add(words: readonly Word[]): void {
    for (const word of words) {
      const hasRoom =
        typeof word === 'string'
          ? this.texts.length < this.maxTexts
          : this.learnt.length < MAX_LEARNT;
      if (this.known.has(word) || !hasRoom) continue;
      this.known.add(word);
      if (typeof word === 'string') this.texts.push(word);
      else this.learnt.push(word);
    }
  }

  /** One of them, or a neighbour, where that is of the type. */
  integer(random: Random, type: IntegerType): bigint | undefined {
    const words = this.learnt.length > 0 && random.percent(25) ? this.learnt : this.constants;
    if (words.length === 0) return undefined;
    const near = random.pick(words) + random.pick([-1n, 0n, 0n, 1n]);
    // The code has a large word as a negative one.
    return [near, BigInt.asUintN(64, near)].find((value) => fits(value, type));
  }
}
