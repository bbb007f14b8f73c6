// Varies the arguments of a call that is refused, led by the contract's names for its errors.
import type { RefusedStep } from '../../execute/obstacle.js';
import { contractErrorNames } from '../../properties/refusal.js';
import { Random } from '../../values/random.js';
import type { Deployer, Deployment } from './deployer.js';
import type { Choice, Draft } from './draft.js';
import { wordsOf } from './names.js';
import { endingOf, isMisaddressed } from './probes.js';

type Picks = Draft['picks'];

const SEED = 1;
/** Each is tried for every number at once, for a contract that gives one error for all. */
const UNIFORM = [1, 0, 100, 1000, 10_000, 10_000_000];
const FILLER = /^(invalid|error|not|too|is|be|must|bad|wrong|of|the|to|no|in)$/;
const KINDS: readonly [RegExp, Choice['kind']][] = [
  [/length|len |mismatch|size|count|few|many|empty|missing|number|enough/, 'length'],
  [/auth|admin|owner|balance|duplicate|same|identical|address|order|sort/, 'address'],
  [/zero|negative|positive|sum|total|range|bound|overflow|min|max/, 'integer'],
];

/** One draft for each way in which the call has been refused, with what is left to try from it. */
interface Lead {
  draft: Draft;
  changes: Iterator<Picks, undefined>;
  tries: number;
}

export interface Varied extends Deployment {
  /** One of each kind that was met on the way. */
  refusals: RefusedStep[];
}

/** A new error is progress. Gives the first deployment that is accepted, or else the one that it started from. */
export async function vary(deployer: Deployer, start: Deployment, budget: number): Promise<Varied> {
  if (start.world) return { ...start, refusals: [] };
  const random = new Random(SEED);
  const leads = new Map<string, Lead>();
  const { errors } = deployer.circumstances.project.target.interface;
  const refusals: RefusedStep[] = [];
  const note = (deployment: Deployment): void => {
    const { draft, filled, refused } = deployment;
    const refusal = refused?.step.refusal;
    const ending = refusal ? endingOf(refusal) : '';
    const isAstray = refused?.call !== start.refused?.call || (refusal && isMisaddressed(refusal));
    if (leads.has(ending) || (leads.size > 0 && isAstray)) return;
    const choices = filled.choices.filter(
      ({ call }) => call === (refused ?? filled.choices.at(-1))?.call,
    );
    const words = wordsOf(refusal ? contractErrorNames(refusal, errors).join(' ') : '');
    leads.set(ending, { draft, changes: changesOf(choices, draft.picks, words, random), tries: 0 });
    if (refused) refusals.push(refused.step);
  };
  note(start);
  const tried = new Set<string>();
  const end = deployer.attempts + budget;
  for (let draws = 0; draws < 4 * budget && deployer.attempts < end; draws++) {
    const lead = [...leads.values()].reduce((a, b) => (b.tries <= a.tries ? b : a));
    lead.tries += 1;
    const picks = { ...lead.draft.picks, ...lead.changes.next().value };
    const id = JSON.stringify(
      Object.entries(picks)
        .filter(([, pick]) => pick > 0)
        .sort(),
    );
    if (tried.has(id)) continue;
    tried.add(id);
    const deployment = await deployer.deploy({ ...lead.draft, picks });
    if (deployment.world)
      return { ...(await plainest(deployer, deployment, start.draft.picks)), refusals };
    note(deployment);
  }
  return { ...start, refusals };
}

/** Takes back each change that was not needed. */
async function plainest(
  deployer: Deployer,
  accepted: Deployment,
  first: Picks,
): Promise<Deployment> {
  let kept = accepted;
  for (const [key, pick] of Object.entries(accepted.draft.picks)) {
    if (pick === (first[key] ?? 0)) continue;
    const picks = { ...kept.draft.picks, [key]: first[key] ?? 0 };
    const plainer = await deployer.deploy({ ...kept.draft, picks });
    if (plainer.world) kept = plainer;
  }
  return kept;
}

/** Those that the error names; then each choice's likeliest others; then several at random. */
function* changesOf(
  choices: Choice[],
  picks: Picks,
  words: string[],
  random: Random,
): Generator<Picks, undefined> {
  if (choices.length === 0) return;
  const others = (choice: Choice): Picks[] =>
    alternativesOf(choice, picks[choice.key] ?? 0, words).map((pick) => ({ [choice.key]: pick }));
  const ranked = choices.toSorted((a, b) => relevanceOf(b, words) - relevanceOf(a, words));
  const named = ranked.filter((choice) => relevanceOf(choice, words) > 1);
  yield* interleaved(named.map(others));
  const singles = interleaved(ranked.filter((choice) => !named.includes(choice)).map(others));
  yield* singles.slice(0, choices.length);
  for (const value of UNIFORM) {
    const all = choices.filter(({ kind, options }) => kind === 'integer' && options[0] === 10);
    yield Object.fromEntries(
      all.map(({ key, options }) => [key, Math.max(options.indexOf(value), 0)]),
    );
  }
  const several = (): Picks => {
    const among = named.length > 1 && random.percent(50) ? named : choices;
    const changed = Array.from({ length: random.between(2, 4) }, () => random.pick(among));
    return Object.fromEntries(
      changed.map(({ key, options }) => [key, random.between(0, options.length - 1)]),
    );
  };
  yield* singles.slice(choices.length);
  for (;;) yield several();
}

function relevanceOf({ name, kind }: Choice, words: readonly string[]): number {
  const stems = words.filter((word) => !FILLER.test(word)).map((word) => word.replace(/s$/, ''));
  const isAlike = (a: string, b: string): boolean => a === b || (b.length > 2 && a.startsWith(b));
  const shared = wordsOf(name).filter((word) =>
    stems.some((stem) => isAlike(word, stem) || isAlike(stem, word)),
  );
  const isOfKind = KINDS.some(
    ([pattern, meant]) => meant === kind && pattern.test(`${words.join(' ')} `),
  );
  return 2 * shared.length + Number(isOfKind) * (kind === 'length' && name === '' ? 4 : 1);
}

/** The options that differ from the present one, with those first that go the way that the error points. */
function alternativesOf({ options }: Choice, pick: number, words: readonly string[]): number[] {
  const spelt = options.map((option) => JSON.stringify(option));
  const others = spelt.flatMap((text, i) =>
    text !== spelt[pick] && spelt.indexOf(text) === i ? [i] : [],
  );
  const says = (pattern: RegExp): number => Number(words.some((word) => pattern.test(word)));
  const direction =
    says(/^(low|small|short|few|below|under|min|insufficient|past|early)/) -
    says(/^(high|large|big|long|many|above|over|max|exceed)/);
  const agrees = (i: number): number =>
    Number(Math.sign(Number(options[i]) - Number(options[pick])) === direction);
  return others.sort((a, b) => agrees(b) - agrees(a));
}

function interleaved<Item>(lists: readonly Item[][]): Item[] {
  const longest = Math.max(0, ...lists.map(({ length }) => length));
  return Array.from({ length: longest }, (_, i) =>
    lists.flatMap((list) => list.slice(i, i + 1)),
  ).flat();
}
