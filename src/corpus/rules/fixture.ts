import { outOfRange } from '../../expr/mistake.js';
import type { IntegerType } from '../../model/value-type.js';
import { MOST, statedBalances } from '../../model/vector.js';
import { suggest } from '../../model/wording.js';
import type { VectorDocument } from '../documents/vector.js';
import type { Path } from '../json.js';
import { atKey, error, type Problems } from '../problem.js';
import { declaredActor, type RuleContext } from './context.js';
import { fieldOfEach, unique, type Named } from './uniqueness.js';

function actorsAreDistinct({ fixtures }: VectorDocument): Problems {
  return unique('actor', fieldOfEach(fixtures.actors, 'name', ['fixtures', 'actors']));
}

function* holdersAreDeclared({ fixtures }: VectorDocument, context: RuleContext): Problems {
  for (const key of ['balances', 'authorization'] as const) {
    for (const name of Object.keys(fixtures[key] ?? {})) {
      yield* Array.from(declaredActor(context, name, ['fixtures', key, name]), atKey);
    }
  }
  for (const key of ['from', 'spender'] as const) {
    for (const [name, path] of fieldOfEach(fixtures.allowances, key, ['fixtures', 'allowances'])) {
      yield* declaredActor(context, name, path);
    }
  }
}

function allowancesAreDistinct({ fixtures: { allowances = [] } }: VectorDocument): Problems {
  const pairs = allowances.map(({ from, spender }, index): Named => [
    `${from} to ${spender}`,
    ['fixtures', 'allowances', index],
  ]);
  return unique('allowance', pairs);
}

function* amountsCanBeHeld({ fixtures }: VectorDocument): Problems {
  for (const [name, amount] of statedBalances(fixtures)) {
    yield* holdable(amount, 'a balance', ['fixtures', 'balances', name]);
  }
  for (const [amount, path] of fieldOfEach(fixtures.allowances, 'amount', [
    'fixtures',
    'allowances',
  ])) {
    yield* holdable(BigInt(amount), 'an allowance', path);
  }
  if (fixtures.assets !== undefined) {
    const [amount, path] = [BigInt(fixtures.assets), ['fixtures', 'assets']];
    // A trustline holds no more.
    yield* holdable(amount, 'an amount of an asset', path, 'i64');
  }
  if (fixtures.total_supply !== undefined) {
    yield* inRange(BigInt(fixtures.total_supply), 'i128', 'a supply', ['fixtures', 'total_supply']);
  }
}

function* holdable(amount: bigint, name: string, path: Path, type: IntegerType = 'i128'): Problems {
  if (amount < 0n) yield error('negative-amount', path, `${name} cannot start negative`);
  else yield* inRange(amount, type, name, path);
}

function inRange(amount: bigint, type: IntegerType, name: string, path: Path): Problems {
  return outOfRange(amount, type, name).map(({ rule, message, fix }) =>
    error(rule, path, message, fix),
  );
}

function* supplyCoversBalances({ fixtures }: VectorDocument): Problems {
  const { total_supply } = fixtures;
  const sum = statedBalances(fixtures).reduce((total, [, amount]) => total + amount, 0n);
  if (total_supply === undefined || BigInt(total_supply) >= sum) return;
  const message = `total_supply is ${total_supply}, but the balances add up to ${sum.toString()}`;
  const fix = 'Raise it, or leave it out';
  yield error('supply-below-balances', ['fixtures', 'total_supply'], message, fix);
}

function* mostIsOneHolders({
  fixtures: { balances = {}, total_supply },
}: VectorDocument): Problems {
  const holders = Object.keys(balances).filter((name) => balances[name] === MOST);
  for (const name of holders.slice(total_supply === undefined ? 1 : 0)) {
    const message = 'only one holder can have the most, and then the supply cannot be stated';
    yield error('most-balance', ['fixtures', 'balances', name], message, 'Give an amount');
  }
}

function* clockMovesForward({ fixtures, given = [] }: VectorDocument): Problems {
  let now = fixtures.ledger.sequence;
  for (const [index, step] of given.entries()) {
    if (!('advance_to' in step)) continue;
    if (step.advance_to <= now) {
      const message = `the clock is at ledger ${now} already, and only moves forward`;
      yield error(
        'clock-backwards',
        ['given', index, 'advance_to'],
        message,
        'Name a later ledger',
      );
    }
    now = Math.max(now, step.advance_to);
  }
}

function* holdingsSuitTheFamily(
  { fixtures }: VectorDocument,
  { catalog: { terms } }: RuleContext,
): Problems {
  if (!terms) return;
  const states = Object.keys(terms.states);
  if (fixtures.state !== undefined && !states.includes(fixtures.state)) {
    const fix = states.length > 0 ? suggest(fixtures.state, states, 'It has') : 'Remove it';
    const message = `the profile has no state "${fixtures.state}"`;
    yield error('unknown-state', ['fixtures', 'state'], message, fix);
  }
  for (const key of ['balances', 'allowances', 'total_supply', 'authorization'] as const) {
    if (!terms.family || fixtures[key] === undefined) continue;
    const message = `only a token's fixture has ${key}`;
    yield atKey(
      error(
        'token-fixture',
        ['fixtures', key],
        message,
        'Name a state, and add steps under "given"',
      ),
    );
  }
}

export const FIXTURE_RULES: ((vector: VectorDocument, context: RuleContext) => Problems)[] = [
  actorsAreDistinct,
  holdersAreDeclared,
  allowancesAreDistinct,
  amountsCanBeHeld,
  supplyCoversBalances,
  mostIsOneHolders,
  clockMovesForward,
  holdingsSuitTheFamily,
];
