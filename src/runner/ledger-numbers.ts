import { constantOf } from '../model/constant.js';
import { subexpressions, type Expression, type Predicate } from '../model/expression.js';
import type { Profile } from '../model/profile.js';
import { isLedgerNumber } from '../model/method.js';
import { INTEGER_RANGES } from '../model/value-type.js';
import type { GivenStep, RequiredEvent, Vector } from '../model/vector.js';

const LAST_LEDGER = Number(INTEGER_RANGES.u32.max);

type Rewrite = (sequence: number) => number;

/** The vector as it reads on a ledger that is at `sequence` in place of its fixture's. */
export function shifted(vector: Vector, profile: Profile, sequence: number): Vector {
  const offset = sequence - vector.fixtures.ledger.sequence;
  // Zero and the largest u32 mean "long past" and "never" on any ledger.
  const shift: Rewrite = (number) =>
    number === 0 || number === LAST_LEDGER
      ? number
      : Math.min(Math.max(number + offset, 0), LAST_LEDGER);
  return rewritten(vector, profile, shift, sequence);
}

/** The ledgers that the vector moves its clock to. */
export function movesOf({ given = [] }: Vector): number[] {
  return given.flatMap((step) => ('advance_to' in step ? [step.advance_to] : []));
}

/** Every other ledger that it names, or may mean by an offset from the clock. */
export function expiriesOf(vector: Vector, profile: Profile): number[] {
  const start = vector.fixtures.ledger.sequence;
  const expiries: number[] = [];
  const note: Rewrite = (number) => {
    expiries.push(number);
    return number;
  };
  const unmoved = { ...vector, given: vector.given?.filter((step) => !('advance_to' in step)) };
  rewritten(unmoved, profile, note, start, (offset) =>
    expiries.push(...[start, ...movesOf(vector)].map((now) => now + offset)),
  );
  return expiries.filter((expiry) => expiry !== 0);
}

function followsTheClock(expression: Expression): boolean {
  return (
    expression.kind === 'ledger_sequence' ||
    expression.kind === 'allowance_expiry' ||
    subexpressions(expression).some(followsTheClock)
  );
}

/** Passes each absolute ledger number through `rewrite`, and shows `onRelative` the others. */
function rewritten(
  vector: Vector,
  profile: Profile,
  rewrite: Rewrite,
  sequence: number,
  onRelative?: (offset: number) => void,
): Vector {
  const number = (expression: Expression): Expression => {
    const constant = constantOf(expression, 0n);
    if (constant === undefined) return expression;
    if (!followsTheClock(expression)) return { kind: 'literal', value: rewrite(Number(constant)) };
    onRelative?.(Number(constant));
    return expression;
  };
  const inputs = (id: string, given: Record<string, Expression>): Record<string, Expression> => {
    const numbers =
      profile.methods.find((method) => method.id === id)?.args.filter(isLedgerNumber) ?? [];
    return Object.fromEntries(
      Object.entries(given).map(([name, value]) => [
        name,
        numbers.some((arg) => arg.name === name) ? number(value) : value,
      ]),
    );
  };
  const step = (item: GivenStep): GivenStep => {
    if ('advance_to' in item) return { ...item, advance_to: rewrite(item.advance_to) };
    return 'call' in item ? { ...item, inputs: inputs(item.call, item.inputs) } : item;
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
  const asserted = <Item extends { predicate: Predicate }>(item: Item): Item => ({
    ...item,
    predicate: compared(item.predicate, number),
  });

  const { fixtures, authorization, expected } = vector;
  return {
    ...vector,
    fixtures: {
      ...fixtures,
      ledger: { ...fixtures.ledger, sequence },
      allowances: fixtures.allowances?.map((item) =>
        item.live_until_ledger === undefined
          ? item
          : { ...item, live_until_ledger: rewrite(item.live_until_ledger) },
      ),
    },
    given: vector.given?.map(step),
    inputs: inputs(vector.method, vector.inputs),
    authorization: {
      ...authorization,
      signed_inputs:
        authorization.signed_inputs && inputs(vector.method, authorization.signed_inputs),
    },
    expected: {
      ...expected,
      state_assertions: expected.state_assertions?.map(asserted),
      events: expected.events && {
        ...expected.events,
        required: expected.events.required?.map(event),
      },
    },
    assertions: vector.assertions?.map(asserted),
  };
}

/** Whatever is compared with a ledger or an expiry is a ledger number too. */
function compared(predicate: Predicate, number: (expression: Expression) => Expression): Predicate {
  const beside = (other: Expression, value: Expression): Expression =>
    followsTheClock(other) && !followsTheClock(value) ? number(value) : value;
  switch (predicate.kind) {
    case 'delta':
    case 'unchanged':
      return predicate;
    case 'not':
      return { ...predicate, predicate: compared(predicate.predicate, number) };
    case 'all_of':
    case 'any_of':
      return {
        ...predicate,
        predicates: predicate.predicates.map((part) => compared(part, number)),
      };
    case 'one_of':
      return {
        ...predicate,
        allowed: predicate.allowed.map((value) => beside(predicate.value, value)),
      };
    case 'in_range':
      return {
        ...predicate,
        min: beside(predicate.value, predicate.min),
        max: beside(predicate.value, predicate.max),
      };
    default:
      return {
        ...predicate,
        left: beside(predicate.right, predicate.left),
        right: beside(predicate.left, predicate.right),
      };
  }
}
