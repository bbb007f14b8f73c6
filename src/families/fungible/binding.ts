import { ArgumentError } from '../../contract/arguments.js';
import type { RoleBinding } from '../../execute/plan.js';
import type { World } from '../../execute/world.js';
import type { Call } from '../../model/call.js';
import { unknown, type Unknown } from '../../model/reading.js';
import { INTEGER_RANGES } from '../../model/value-type.js';
import { integer, integerOf, VOID, type Value } from '../../model/value.js';

/** A mint or a clawback, with how it takes its amount and whom it credits. */
export interface TokenBinding extends RoleBinding {
  /** What one of its amount is worth, where it takes whole tokens. */
  unit?: bigint;
  /** An amount that it is known to accept, where an ordinary one may not do. */
  sample?: bigint;
  /** Whom it credits, where it takes no $actor. */
  holder?: '$admin' | '$self';
  /** How it departs from one plain mint or clawback, which decides what is judged of it. */
  form?: Form;
}

export type Form =
  /** A batch that gives the amount in two halves. */
  | 'split'
  /** A batch with a sound item ahead of the amount. */
  | 'padded'
  /** A batch with an amount that has no holder. */
  | 'uneven'
  /** It also mints to, or claws back from, somebody else, and announces that. */
  | 'compound'
  /** Its other arguments, or the balance that it finds, have a say in its effect. */
  | 'varied'
  /** A negative amount is a clawback, and is announced as one. */
  | 'signed';

export function callInRole(
  world: World,
  { template, unit = 1n }: TokenBinding,
  args: Value[],
): Call | Unknown {
  const [by = VOID, second = VOID, amount = VOID] = args;
  for (const given of spellingsOf(integerOf(amount) ?? 0n, unit)) {
    try {
      const variables = { $admin: by, $actor: second, $label: second, $amount: integer(given) };
      return world.resolve(template, variables);
    } catch (error) {
      if (!(error instanceof ArgumentError)) throw error;
    }
  }
  return unknown('not_applicable', `${template.call} takes a narrower type of amount`);
}

/** A u128 has no negative amounts, but a cast to an i128, before or after scaling, would make one of the second. */
function spellingsOf(amount: bigint, unit: bigint): bigint[] {
  if (amount >= 0n) return [amount / unit];
  const isSlight = amount > INTEGER_RANGES.i128.min / 2n;
  return [
    amount / unit,
    isSlight ? BigInt.asUintN(128, amount) / unit : BigInt.asUintN(128, amount / unit),
  ];
}
