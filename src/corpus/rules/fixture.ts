import { MOST, statedBalances } from '../../model/vector.js';
import type { Vector } from '../../model/vector.js';
import type { Path } from '../json.js';
import { atKey, error } from '../problem.js';
import type { Problems } from '../problem.js';
import { declaredActor } from './scope.js';
import type { Scope } from './scope.js';
import { inRange } from './typing.js';
import { fieldOfEach, unique } from './uniqueness.js';
import type { Named } from './uniqueness.js';

function actorsAreDistinct({ fixtures }: Vector): Problems {
  return unique('actor', fieldOfEach(fixtures.actors, 'name', ['fixtures', 'actors']));
}

function* holdersAreDeclared({ fixtures }: Vector, scope: Scope): Problems {
  for (const key of ['balances', 'authorization'] as const) {
    for (const name of Object.keys(fixtures[key] ?? {})) {
      yield* Array.from(declaredActor(scope, name, ['fixtures', key, name]), atKey);
    }
  }
  for (const key of ['from', 'spender'] as const) {
    for (const [name, path] of fieldOfEach(fixtures.allowances, key, ['fixtures', 'allowances'])) {
      yield* declaredActor(scope, name, path);
    }
  }
}

function allowancesAreDistinct({ fixtures: { allowances = [] } }: Vector): Problems {
  const pairs = allowances.map(({ from, spender }, index): Named => [
    `${from} to ${spender}`,
    ['fixtures', 'allowances', index],
  ]);
  return unique('allowance', pairs);
}

function* amountsCanBeHeld({ fixtures }: Vector): Problems {
  for (const [name, amount] of statedBalances(fixtures)) {
    yield* holdable(amount, 'a balance', ['fixtures', 'balances', name]);
  }
  for (const [amount, path] of fieldOfEach(fixtures.allowances, 'amount', [
    'fixtures',
    'allowances',
  ])) {
    yield* holdable(BigInt(amount), 'an allowance', path);
  }
  if (fixtures.total_supply !== undefined) {
    yield* inRange(BigInt(fixtures.total_supply), 'i128', 'a supply', ['fixtures', 'total_supply']);
  }
}

function* holdable(amount: bigint, name: string, path: Path): Problems {
  if (amount < 0n) yield error('negative-amount', path, `${name} cannot start negative`);
  else yield* inRange(amount, 'i128', name, path);
}

function* supplyCoversBalances({ fixtures }: Vector): Problems {
  const { total_supply } = fixtures;
  const sum = statedBalances(fixtures).reduce((total, [, amount]) => total + amount, 0n);
  if (total_supply === undefined || BigInt(total_supply) >= sum) return;
  const message = `total_supply is ${total_supply}, but the balances add up to ${sum.toString()}`;
  const fix = 'Raise it, or leave it out';
  yield error('supply-below-balances', ['fixtures', 'total_supply'], message, fix);
}

function* mostIsOneHolders({ fixtures: { balances = {}, total_supply } }: Vector): Problems {
  const holders = Object.keys(balances).filter((name) => balances[name] === MOST);
  for (const name of holders.slice(total_supply === undefined ? 1 : 0)) {
    const message = 'only one holder can have the most, and then the supply cannot be stated';
    yield error('most-balance', ['fixtures', 'balances', name], message, 'Give an amount');
  }
}

function* clockMovesForward({ fixtures, given = [] }: Vector): Problems {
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

export const FIXTURE_RULES: ((vector: Vector, scope: Scope) => Problems)[] = [
  actorsAreDistinct,
  holdersAreDeclared,
  allowancesAreDistinct,
  amountsCanBeHeld,
  supplyCoversBalances,
  mostIsOneHolders,
  clockMovesForward,
];
