import type { Setup, World } from '../execute/world.js';
import { INTEGER_RANGES } from '../model/value-type.js';
import type { Fixtures } from '../model/vector.js';
import type { Expectation } from '../properties/expectation.js';
import { startingStateOf, type StartingState } from '../setup/arrange.js';
import type { FoundSetup } from '../setup/found-setup.js';
import { StartingStates } from '../setup/starting-states.js';
import { ledgersUntilOpen } from '../setup/upgrade.js';

/** Brings a ledger to a starting state. It gives the ledger that the fixture's has become. */
export type Arrange = (
  fixtures: Fixtures,
  setup: Setup,
  expectation?: Expectation,
) => Promise<Arranged>;

export interface Arranged {
  world: World;
  start: StartingState;
}

/** Arranges for what set-up found, and hands the state over to a variant of it. */
export function embeddedArrangement({ setup, blank }: FoundSetup): Arrange {
  const states = new StartingStates(setup, blank);
  const wait = ledgersUntilOpen(setup);
  return async (fixtures, variant, expectation) => {
    // A fork has a clock of its own, to which every ledger number is shifted, as it is by a wait.
    const now = setup.target.deployed && (await blank.clock());
    const sequence = (now ?? fixtures.ledger).sequence + wait;
    const stated = startingStateOf(setup, shiftedFixtures(fixtures, setup, sequence), expectation);
    const start = { ...stated, ...now, sequence };
    const world = await states.arrange(start);
    return { start, world: variant === setup ? world : await world.fork(variant) };
  };
}

export function shiftedFixtures(fixtures: Fixtures, { family }: Setup, sequence: number): Fixtures {
  const shifted = family.withLedgers(fixtures, shiftBy(sequence - fixtures.ledger.sequence));
  return { ...shifted, ledger: { ...fixtures.ledger, sequence } };
}

const LAST_LEDGER = Number(INTEGER_RANGES.u32.max);

/** Zero and the largest u32 mean "long past" and "never" on any ledger. */
export function shiftBy(offset: number): (sequence: number) => number {
  return (sequence) =>
    sequence === 0 || sequence === LAST_LEDGER
      ? sequence
      : Math.min(Math.max(sequence + offset, 0), LAST_LEDGER);
}
