import type { Setup } from '../../execute/world.js';
import { constantOf } from '../../expr/constant.js';
import { contains, literal, mapParts, type Expression } from '../../model/expression.js';
import { isLedgerNumber } from '../../model/method.js';
import type { Signature } from '../../model/signature.js';
import type { GivenStep, Inputs, RequiredEvent, Vector } from '../../model/vector.js';
import { shiftBy, shiftedFixtures } from '../arrangement.js';

type Rewrite = (sequence: number) => number;

/** The vector as it reads on a ledger that is at `sequence` in place of its fixture's. */
export function shifted(vector: Vector, setup: Setup, sequence: number): Vector {
  const offset = sequence - vector.fixtures.ledger.sequence;
  if (offset === 0) return vector;
  const fixtures = shiftedFixtures(vector.fixtures, setup, sequence);
  return { ...rewritten(vector, setup, shiftBy(offset)), fixtures };
}

/** The ledgers that the vector moves its clock to. */
export function movesOf({ given }: Vector): number[] {
  return given.flatMap((item) => ('advance_to' in item ? [item.advance_to] : []));
}

export function fixtureExpiriesOf({ fixtures }: Vector, { family }: Setup): number[] {
  const expiries: number[] = [];
  family.withLedgers(fixtures, (expiry) => expiries.push(expiry));
  return expiries;
}

/** Every other ledger that it names, or may mean by an offset from the clock. */
export function expiriesOf(vector: Vector, setup: Setup): number[] {
  const start = vector.fixtures.ledger.sequence;
  const expiries = fixtureExpiriesOf(vector, setup);
  const unmoved = { ...vector, given: vector.given.filter((item) => !('advance_to' in item)) };
  rewritten(
    unmoved,
    setup,
    (expiry) => expiries.push(expiry),
    (offset) => expiries.push(...[start, ...movesOf(vector)].map((now) => now + offset)),
  );
  return expiries.filter((expiry) => expiry !== 0);
}

function followsTheClock(expression: Expression): boolean {
  return contains(
    expression,
    (part) => part.kind === 'expiry' || (part.kind === 'ledger' && part.field === 'sequence'),
  );
}

/** Passes each absolute ledger number through `rewrite`, and shows `onRelative` the others. */
function rewritten(
  vector: Vector,
  { profile, target }: Setup,
  rewrite: Rewrite,
  onRelative?: (offset: number) => void,
): Vector {
  const number = (expression: Expression): Expression => {
    const constant = constantOf(expression, 0n);
    if (constant === undefined) return expression;
    if (!followsTheClock(expression)) return literal(rewrite(Number(constant)));
    onRelative?.(Number(constant));
    return expression;
  };
  const methodOf = (id: string): Signature | undefined =>
    profile.methods.find((method) => method.id === id);
  const inputs = (signature: Signature | undefined, given: Inputs): Inputs => {
    const numbers = signature?.args.filter(isLedgerNumber).map(({ name }) => name) ?? [];
    return Object.fromEntries(
      Object.entries(given).map(([name, value]) => [
        name,
        numbers.includes(name) ? number(value) : value,
      ]),
    );
  };
  const givenStep = (item: GivenStep): GivenStep => {
    if ('advance_to' in item) return { ...item, advance_to: rewrite(item.advance_to) };
    return 'call' in item ? { ...item, inputs: inputs(methodOf(item.call), item.inputs) } : item;
  };
  const event = (item: RequiredEvent): RequiredEvent => {
    const fields = profile.events.find(({ id }) => id === item.event)?.data.fields ?? [];
    return {
      ...item,
      data: item.data?.map((value, i) =>
        fields[i] && isLedgerNumber(fields[i]) ? number(value) : value,
      ),
    };
  };

  const { authorization, claims, method, isFunction } = vector;
  const tested = isFunction ? target.interface.functions.get(method) : methodOf(method);
  return {
    ...vector,
    given: vector.given.map(givenStep),
    inputs: inputs(tested, vector.inputs),
    authorization: {
      ...authorization,
      signed_inputs: authorization.signed_inputs && inputs(tested, authorization.signed_inputs),
    },
    claims: {
      ...claims,
      requiredEvents: claims.requiredEvents.map(event),
      assertions: claims.assertions.map((item) => ({
        ...item,
        condition: compared(item.condition, number),
      })),
    },
  };
}

/** Whatever is compared with a ledger or an expiry is a ledger number too. A change in one is not. */
function compared(
  condition: Expression,
  number: (expression: Expression) => Expression,
): Expression {
  if (condition.kind !== 'relation') return mapParts(condition, (part) => compared(part, number));
  const { left, right } = condition;
  if (left.kind === 'delta' || right.kind === 'delta') return condition;
  const beside = (other: Expression, value: Expression): Expression => {
    if (value.kind === 'list') return mapParts(value, (item) => beside(other, item));
    return followsTheClock(other) && !followsTheClock(value) ? number(value) : value;
  };
  return { ...condition, left: beside(right, left), right: beside(left, right) };
}
