// The same calls where funds are no obstacle.
import { isLedgerNumber } from '../../model/method.js';
import { fits, integerTypeOf, type ValueType } from '../../model/value-type.js';
import { MOST } from '../../model/vector.js';
import { PARTIES } from '../../setup/parties.js';
import type { Origin, SearchSpace } from './search-space.js';
import { actorOf, isCallStep, type CallStep, type DrawnInput, type PlainStep } from './sequence.js';

const PLENTY = 2n ** 126n;
/** For the same call hundreds of times. */
const HEADROOM = 500n;
const [RICHEST = ''] = PARTIES;

export function isAmount(type: ValueType): boolean {
  const scalar = integerTypeOf(type);
  return scalar !== undefined && fits(PLENTY, scalar);
}

function withInputs(
  step: CallStep,
  change: (input: DrawnInput, type: ValueType) => DrawnInput,
): CallStep {
  const inputs = step.method.args.map(({ name, type }): [string, DrawnInput] => [
    name,
    change(step.inputs[name] ?? null, type),
  ]);
  return { ...step, inputs: Object.fromEntries(inputs) };
}

export function withAmounts(step: CallStep, amount: DrawnInput): CallStep {
  return withInputs(step, (input, type) => (isAmount(type) ? amount : input));
}

function amountsOf({ method, inputs }: CallStep): DrawnInput[] {
  return method.args.filter(({ type }) => isAmount(type)).map(({ name }) => inputs[name] ?? null);
}

export function swapping(steps: readonly PlainStep[], one: string, other: string): PlainStep[] {
  const swapped = new Map([
    [one, `$${other}`],
    [other, `$${one}`],
  ]);
  return steps.map((step) =>
    isCallStep(step)
      ? withInputs(step, (input) => swapped.get(actorOf(input) ?? '') ?? input)
      : step,
  );
}

/** The last holds all that there can be, so that nothing more can be issued. It serves where no other will. */
function startFor(starts: SearchSpace['starts'], amount: DrawnInput | undefined): number {
  const needed =
    HEADROOM * (typeof amount === 'string' && /^\d+$/.test(amount) ? BigInt(amount) : 1n);
  const roomy = starts.findLastIndex(({ fixtures: { balances = {} } }) => {
    const held = balances[RICHEST] ?? MOST;
    return held !== MOST && BigInt(held) >= needed;
  });
  return roomy < 0 ? starts.length - 1 : roomy;
}

/**
 * From a rich start, with each party of the last call as its holder in turn. What earlier calls
 * granted until some ledger has no limit, and at last the contract's own take the last call's amount.
 * With `keepsGrants`, the calls are first tried as they are.
 */
export function enrichments(
  { starts }: SearchSpace,
  { setup }: Origin,
  steps: readonly PlainStep[],
  { keepsGrants = false } = {},
): { origin: Origin; steps: PlainStep[] }[] {
  const last = steps.at(-1);
  const [amount] = last && isCallStep(last) ? amountsOf(last) : [];
  if (!last || !isCallStep(last) || (typeof amount === 'string' && amount.startsWith('-')))
    return [];
  const raised = (
    isSuch: (step: CallStep) => boolean,
    to: DrawnInput,
    all: readonly PlainStep[],
  ): PlainStep[] =>
    all.map((step, at) =>
      isCallStep(step) && at < all.length - 1 && step !== last && isSuch(step)
        ? withAmounts(step, to)
        : step,
    );
  const granted = raised(({ method }) => method.args.some(isLedgerNumber), String(PLENTY), steps);
  const isStake = (step: CallStep): boolean =>
    step !== last && step.method.isOwn === true && amountsOf(step).length > 0;
  const hasStakes = amount !== undefined && steps.some((step) => isCallStep(step) && isStake(step));
  const parties = Object.values(last.inputs)
    .flatMap((input) => actorOf(input) ?? [])
    .filter((name) => PARTIES.includes(name));
  const hasGrants = granted.some((step, at) => step !== steps[at]);
  const ways = [granted, ...(hasStakes ? [raised(isStake, amount, granted)] : [])];
  return (keepsGrants && hasGrants ? [[...steps], ...ways] : ways).flatMap((all) =>
    [...new Set(parties.length > 0 ? parties : [RICHEST])].slice(0, 2).map((party) => ({
      origin: { start: startFor(starts, amount), setup },
      steps: swapping(all, party, RICHEST),
    })),
  );
}
