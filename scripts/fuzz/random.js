import { createHash } from 'node:crypto';

/** The choices of one input. They follow from its seed and number alone, so it can be made again. */
export class Random {
  #name;
  #blocks = 0;
  #words = [];

  constructor(seed, number) {
    this.#name = `${seed} ${number}`;
  }

  below(bound) {
    if (this.#words.length === 0) {
      const block = createHash('sha512').update(`${this.#name} ${this.#blocks++}`).digest();
      this.#words = Array.from({ length: 16 }, (_, i) => block.readUInt32LE(4 * i));
    }
    return Math.floor((this.#words.pop() / 2 ** 32) * bound);
  }

  oneIn(times) {
    return this.below(times) === 0;
  }

  pick(items) {
    return items[this.below(items.length)];
  }

  /** Applies a change once, and each further time with a chance of one in three. */
  repeat(value, change) {
    const changed = change(value);
    return this.oneIn(3) ? this.repeat(changed, change) : changed;
  }
}
