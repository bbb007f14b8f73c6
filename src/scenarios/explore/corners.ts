// The same calls, with each expiry in them at hand.
import { isLedgerNumber } from '../../model/method.js';
import { withAmounts } from './enrich.js';
import { isCallStep, type CallStep, type PlainStep } from './sequence.js';

/** Sooner than any entry lapses by itself. */
const SOON = 3;

function isDated(step: PlainStep): step is CallStep {
  return isCallStep(step) && step.method.args.some(isLedgerNumber);
}

function until(step: CallStep, ledger: number): CallStep {
  const dates = step.method.args
    .filter(isLedgerNumber)
    .map(({ name }) => [name, String(ledger)] as const);
  return { ...step, inputs: { ...step.inputs, ...Object.fromEntries(dates) } };
}

/** `now` is the ledger of the last call. It is dated around that, or made as an earlier call's grant ends. */
export function cornersOf(steps: readonly PlainStep[], now: number): PlainStep[][] {
  const [earlier, last] = [steps.slice(0, -1), steps.at(-1)];
  if (!last) return [];
  if (isDated(last))
    return [last, withAmounts(last, '0')].flatMap((call) =>
      [now - 1, now].map((ledger) => [...earlier, until(call, ledger)]),
    );
  if (!earlier.some(isDated)) return [];
  const ending = earlier.map((step) => (isDated(step) ? until(step, now + SOON) : step));
  return [0, 1].map((past) => [...ending, { advance_to: now + SOON + past }, last]);
}
