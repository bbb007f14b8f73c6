import { tokenMethodsIn } from '../../corpus/token-methods.js';
import type { World } from '../../execute/world.js';
import type { CallResult } from '../../model/call.js';
import { contains, gettersIn, type Expression } from '../../model/expression.js';
import type { Failure } from '../../model/failure.js';
import type { Method } from '../../model/method.js';
import { unknown } from '../../model/reading.js';
import type { StateDoubt } from '../../model/transition.js';
import { behaviorsOf } from '../../properties/method-call.js';
import { tokenStateOf } from './state.js';

const CAVEAT =
  'but on a written balance, which the token might never reach; `fund:` in estamora.yaml says how to fund';

/**
 * A written balance may be a state that the token could never reach. A failure that this could
 * explain is undecided: one about the supply, a burn or an overflow where the supply could not be
 * raised with it, and any at the limits of an i128.
 */
export function writtenStateDoubt(
  world: World,
  method: Method,
  result: CallResult,
  expected?: Failure,
): StateDoubt | undefined {
  const { written } = tokenStateOf(world);
  if (!written) return undefined;
  const isRefused = result.kind === 'refused';
  // A refusal of an amount that only we could put there shows no more than the token's own limit.
  const doubt = unknown(
    written.isExtreme && isRefused ? 'not_applicable' : 'undecided',
    CAVEAT,
    method.name,
  );
  if (written.isExtreme) return doubt;
  if (written.supplyRaised) return { ...doubt, getters: [] };

  const { profile, plan } = world.setup;
  const { supply } = tokenMethodsIn(profile.methods);
  const changesSupply = (part: Expression): boolean =>
    part.kind === 'delta' && gettersIn(part).includes(supply?.name ?? '');
  const isSuspect =
    method === supply ||
    expected?.category === 'arithmetic_overflow' ||
    (isRefused &&
      behaviorsOf(profile, method).some(({ postconditions }) =>
        postconditions.some((condition) => contains(condition, changesSupply)),
      ));
  if (isSuspect) return doubt;
  return {
    ...doubt,
    getters: [supply?.name, plan.supply].filter((name) => typeof name === 'string'),
  };
}
