import type { Arrangement } from '../../execute/family.js';
import { catchRefusal, Obstacle } from '../../execute/obstacle.js';
import type { World } from '../../execute/world.js';
import { address } from '../../model/value.js';
import {
  MOST,
  statedBalances,
  type Actor,
  type Balance,
  type Fixtures,
} from '../../model/vector.js';
import { categoryOf, isWronglySigned, type Expectation } from '../../properties/expectation.js';
import { describeAllowance, grant } from './allowance.js';
import { describeBalances, giveBalances } from './balances.js';

const DEFAULT_ALLOWANCE_LEDGERS = 10_000;
/** Holds the part of a fixture's total supply that its actors do not. */
const REST = 'the rest';

export function arrangementOf(fixtures: Fixtures, expectation?: Expectation): Arrangement<World> {
  const { total_supply: total, ledger, authorization = {} } = fixtures;
  // The most is what the others leave.
  const held = Object.entries(fixtures.balances ?? {}).sort(
    ([left, first], [right, second]) =>
      Number(first === MOST) - Number(second === MOST) || (left < right ? -1 : 1),
  );
  const rest =
    total === undefined
      ? 0n
      : statedBalances(fixtures).reduce((left, [, amount]) => left - amount, BigInt(total));
  const balances: [string, Balance][] = rest > 0n ? [...held, [REST, String(rest)]] : held;
  const actors: Actor[] = [
    ...fixtures.actors,
    ...(rest > 0n ? [{ name: REST, kind: 'contract' as const }] : []),
  ];
  const allowances = (fixtures.allowances ?? []).map((item) => ({
    live_until_ledger: ledger.sequence + DEFAULT_ALLOWANCE_LEDGERS,
    ...item,
  }));
  const barred =
    expectation && expectsABar(expectation)
      ? Object.keys(authorization).filter((name) => !authorization[name])
      : [];
  return {
    actors,
    // An allowance that has already expired has to be approved at an earlier ledger.
    firstLedger: Math.min(ledger.sequence, ...allowances.map((item) => item.live_until_ledger)),
    funding: { key: balances, apply: (world) => giveBalances(world, actors, balances) },
    rest: {
      key: [allowances, barred],
      async apply(world) {
        for (const allowance of allowances) await grant(world, allowance);
        for (const name of barred) await bar(world, name);
      },
    },
    describe: async (world) => [
      ...(await describeBalances(world, balances)),
      ...allowances.map((allowance) => describeAllowance(world, allowance)),
      ...barred.map((name) => `${name} is barred`),
    ],
  };
}

function expectsABar(expectation: Expectation): boolean {
  return (
    categoryOf(expectation) === 'unauthorized' &&
    !isWronglySigned(expectation) &&
    expectation.authorization.actors.length > 0
  );
}

async function bar(world: World, name: string): Promise<void> {
  const { bar: step } = world.setup.plan;
  if (!step) throw new Obstacle('not_applicable', 'nothing in the contract bars a holder');
  const refused = await catchRefusal(() =>
    world.perform(step, { $actor: address(world.addressOf(name)) }),
  );
  if (refused) throw new Obstacle('undecided', `${refused.message}; see \`bar:\` in estamora.yaml`);
}
