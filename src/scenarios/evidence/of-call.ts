import type { World } from '../../execute/world.js';
import type { Signing } from '../../ledger/signing.js';
import { constant, operation, without, type Term } from '../../model/claim.js';
import { isUnknown } from '../../model/reading.js';
import type { Transition } from '../../model/transition.js';
import type { Expectation } from '../../properties/expectation.js';
import type { Assessment } from '../../properties/judge.js';
import type { Evidence } from './evidence.js';
import { Lowering } from './lowering.js';

/** For a rule that a test cannot state: at least the call does not end as it did. */
function otherwiseThan({ call, result }: Transition): Term {
  const own = result.kind === 'returned' ? result.events : [];
  const events = own.filter(({ contract }) => contract === call.contract);
  const ending =
    result.kind === 'returned' ? constant(result.value) : constant(errorValue(result.error));
  return operation(
    'or',
    operation('!=', { kind: 'outcome', of: 'result' }, ending),
    ...events.map(without),
  );
}

function errorValue({ type, code }: { type: string; code: string }): {
  kind: 'opaque';
  value: string;
} {
  const snake = (name: string): string => name.replace(/\B[A-Z]/g, '_$&').toLowerCase();
  const error = { [snake(type)]: type === 'Contract' ? Number(code.slice(1)) : snake(code) };
  return { kind: 'opaque', value: JSON.stringify({ error }) };
}

export function evidenceOfCall(
  world: World,
  transition: Transition,
  signing: Signing,
  { outcome }: Expectation,
  { claim, culprit }: Assessment,
): Evidence {
  const { call, result } = transition;
  const lowered = (): Promise<Term> => {
    if (claim || !culprit) return Promise.resolve(claim ?? otherwiseThan(transition));
    const called = culprit[1].vocabulary.getter(call.name);
    return new Lowering(world, isUnknown(called) ? undefined : called).of(culprit);
  };
  const signers = signing.kind === 'only' ? signing.signers : undefined;
  const isFreeToRefuse = result.kind === 'returned' ? outcome !== 'success' : undefined;
  return { world, call: { call, result, signers }, claim: lowered, isFreeToRefuse };
}
