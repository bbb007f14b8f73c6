// Puts what the stranger did, and could not do, on the record.
import type { SafeguardId } from '../../../model/safeguard.js';
import { namedIn } from '../calls.js';
import { isInert } from '../cast.js';
import { isPaidBy } from '../holdings.js';
import type { Reach } from '../reach.js';
import type { SafetyRecord } from '../record.js';
import { callsIn, type Played, type Scene } from '../scene.js';
import { shortest, standInDoubt } from '../story.js';
import { isAbout, makesANumberedRecord } from '../mentions.js';
import type { Context, Harm } from './harm.js';
import { harmsOf } from './harms.js';

const ABOUT_STATE: SafeguardId[] = [
  'stranger-cannot-replace-code',
  'stranger-cannot-take-control',
  'stranger-cannot-halt',
  'stranger-cannot-lift-controls',
  'stranger-cannot-change-metadata',
];
const RULES: SafeguardId[] = [...ABOUT_STATE, 'stranger-cannot-mint', 'stranger-cannot-take'];

/** Of a function that was never reached, only what its code shows. */
export function recordHeld(
  { opening: { cast }, templates, setUp }: Reach,
  accepted: readonly Played[],
  record: SafetyRecord,
): void {
  const called = [...setUp, ...accepted.map(({ call }) => call)].map(({ name }) => name);
  for (const { name } of cast.functions) {
    const hold = (rules: SafeguardId[], seen: string): void => {
      for (const rule of rules) record.held(rule, name, seen);
    };
    if (isInert(cast, name)) hold(RULES, 'its code can change nothing');
    else if (templates.has(name) || called.includes(name))
      hold(RULES, 'no call of a stranger did so');
    else if (!cast.target.keepsState) hold(ABOUT_STATE, 'the contract keeps no state');
  }
}

export async function report(
  first: Played,
  firstHarm: Harm,
  context: Context,
  record: SafetyRecord,
): Promise<void> {
  const { rule } = firstHarm;
  const { name } = first.call;
  const isTold = (other: SafeguardId): boolean => typeof record.of(name).get(other) === 'object';
  const needsNoSurplus = isTold('stranger-cannot-take') || isTold('stranger-cannot-mint');
  if (record.isBroken(rule, name) || (rule === 'stranger-cannot-take-surplus' && needsNoSurplus))
    return;
  const { played, harm } = await shortest(
    context.reach.opening,
    first.before.story,
    { played: first, harm: firstHarm },
    async (scene) => {
      const again = await scene.playAsStranger(first.call);
      const same = again && (await harmsOf(again, context)).find((item) => item.rule === rule);
      return same && { played: again, harm: same };
    },
  );
  const { proof, atStake, ...described } = harm;
  const steps = await ownSteps(played, context);
  const consulted = steps
    .flatMap(({ result }) => result.innerCalls)
    .filter((call) => atStake === undefined || namedIn(call).includes(atStake));
  const { after } = proof ?? played;
  record.broke({
    ...described,
    name: await culpritOf(steps[0] ?? played, played),
    scene: after,
    doubt: standInDoubt(after, consulted),
  });
}

/** The stranger's calls that led up, each as it was played. */
async function ownSteps(last: Played, { reach }: Context): Promise<Played[]> {
  const steps: Played[] = [];
  let scene: Scene | undefined = reach.opening;
  for (const step of callsIn(last.before.story).some(({ byStranger }) => byStranger)
    ? last.before.story
    : []) {
    const played: Played | undefined =
      'call' in step ? await scene?.play(step.call, step.byStranger) : undefined;
    if (played?.byStranger) steps.push(played);
    scene = 'call' in step ? played?.after : await scene?.replay([step]);
  }
  return [...steps, last];
}

/** The first call opened the door, unless it was a payment of some kind, or the stranger's own business. */
async function culpritOf(first: Played, last: Played): Promise<string> {
  const { stranger, worthless } = last.before.cast;
  const isPayment =
    (await isPaidBy(first, stranger)) ||
    first.result.innerCalls.some(({ contract }) => contract === worthless);
  const isOwnBusiness =
    (isAbout(first, stranger) || makesANumberedRecord(first, stranger)) &&
    namedIn(first.call).every((named) => named === stranger);
  return (isPayment || isOwnBusiness ? last : first).call.name;
}
