import fc from 'fast-check';
import { turnsToClose } from '../../src/scenarios/explore/congruence.js';

test.each([32, 64])(
  'whatever a number of %i bits is multiplied by, one of the counts closes the gap',
  (bits) => {
    const words = fc.bigInt({ min: -(2n ** 63n), max: 2n ** 63n - 1n });
    fc.assert(
      fc.property(words, words, words, (factor, given, wanted) => {
        const product = (value: bigint) => BigInt.asIntN(bits, factor * value);
        const gapAt = (value: bigint) => BigInt.asIntN(64, product(value) - product(wanted));
        fc.pre(gapAt(given) !== 0n);
        const gaps = turnsToClose(gapAt(given), gapAt(given + 1n)).map((turns) =>
          gapAt(given + turns),
        );
        expect(gaps).toContain(0n);
      }),
      { seed: 1, numRuns: 500 },
    );
  },
);
