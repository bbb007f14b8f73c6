import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

/** The same seed gives the same numbers on any machine. */
export class Random {
  private readonly generator: RandomGenerator;

  constructor(seed: number) {
    const generator = xoroshiro128plus(seed);
    // Neighbouring seeds start out alike.
    generator.jump();
    this.generator = generator;
  }

  between(lowest: number, highest: number): number {
    return uniformInt(this.generator, lowest, highest);
  }

  percent(chance: number): boolean {
    return this.between(1, 100) <= chance;
  }

  pick<Item>(items: readonly Item[]): Item {
    const item = items[this.between(0, items.length - 1)];
    if (item === undefined) throw new Error('There is nothing to pick from.');
    return item;
  }
}
