import { judgeCondition, judgeSameness } from '../expr/condition.js';
import { queryFor, type Case } from '../expr/evaluate.js';
import {
  allHold,
  commonTo,
  isFailure,
  notKnown,
  UNTOLD,
  type Judgement,
} from '../expr/judgement.js';
import { amountOf, difference, related } from '../expr/operators.js';
import { describeQuery, earlier, look, show, type Scope } from '../expr/scope.js';
import type { Behavior, CallOutcome } from '../model/behavior.js';
import { literal, setNamed, type Expression } from '../model/expression.js';
import type { Claim, Invariant } from '../model/invariant.js';
import { isUnknown, unknown, type Query, type Reading, type Unknown } from '../model/reading.js';
import type { Transition } from '../model/transition.js';
import { testsAuthority } from './expectation.js';
import type { Assessment } from './judge.js';
import type { MadeCall } from './method-call.js';

/** Those whose scope covers the call, and those that another rule names. */
export function invariantsFor(
  { call: { profile, method }, expectation }: MadeCall,
  behaviors: readonly Behavior[],
  happened: CallOutcome,
): { invariants: Invariant[]; inScope: ReadonlySet<string> } {
  const wasExpected = expectation.outcome === happened || expectation.outcome === 'either';
  const events = behaviors.flatMap((behavior) => behavior.expect_events);
  const named = new Set([
    ...(wasExpected ? expectation.claims.invariants : []),
    ...behaviors.flatMap((behavior) => behavior.invariants),
    ...profile.events.flatMap((event) => (events.includes(event.id) ? event.correlations : [])),
  ]);
  const covers = ({ scope }: Invariant): boolean =>
    scope.outcomes.includes(happened) &&
    (scope.methods.includes('*') || scope.methods.includes(method.id));
  const inScope = new Set(profile.invariants.filter(covers).map(({ id }) => id));
  const invariants = profile.invariants.filter(
    ({ id, kind }) =>
      (named.has(id) || inScope.has(id)) &&
      (kind !== 'authorization_blocks_mutation' || testsAuthority(expectation)),
  );
  return { invariants, inScope };
}

export async function judgeInvariants(
  invariants: readonly Invariant[],
  made: MadeCall,
): Promise<Assessment[]> {
  const assessments: Assessment[] = [];
  for (const invariant of invariants) {
    const { id: rule, tier, summary: requirement } = invariant;
    assessments.push({
      rule,
      category: 'invariant',
      tier,
      requirement,
      ...(await judgeClaim(invariant, made)),
    });
  }
  return assessments;
}

/** The same entries at the same clock give the same answers, so there is nothing to read. */
export function isUntouched({ result }: Transition, { vocabulary }: Scope): boolean {
  return vocabulary.isTerse === true && (result.kind === 'refused' || result.writes.length === 0);
}

async function judgeClaim(
  claim: Claim,
  { after, transition, stateUnchanged }: MadeCall,
): Promise<Judgement> {
  if ((claim.kind === 'frame' || claim.kind === 'bounds') && isUntouched(transition, after))
    return UNTOLD;
  switch (claim.kind) {
    case 'total':
      return judgeTotal(claim, after);
    case 'frame':
      return judgeFrame(claim, after);
    case 'predicate':
    case 'bounds':
      return judgeCondition(claim.condition, after);
    case 'state_unchanged':
    case 'authorization_blocks_mutation':
      return stateUnchanged();
  }
}

function membersOf(set: string, { vocabulary }: Scope): Query[] | Unknown {
  const found = vocabulary.sets.get(set) ?? unknown('not_applicable', `there are no ${set}`);
  return isUnknown(found) ? found : found.members;
}

async function judgeTotal(
  { set, op }: Extract<Claim, { kind: 'total' }>,
  after: Scope,
): Promise<Judgement> {
  const of: Expression = { kind: 'sum', over: setNamed(set) };
  const judgement = await judgeCondition(
    { kind: 'relation', op, left: { kind: 'delta', of }, right: literal(0) },
    after,
  );
  if (judgement === UNTOLD) return judgement;
  const members = membersOf(set, after);
  const movements: string[] = [];
  for (const member of isUnknown(members) ? [] : members) {
    const change = amountOf(difference(await readingsOf(member, after)));
    if (isUnknown(change) || change === 0n) continue;
    const owner = member.args.map((arg) => show(arg, after.vocabulary)).join(' to ');
    movements.push(
      change > 0n ? `${owner} was credited ${change}` : `${owner} was debited ${-change}`,
    );
  }
  if (movements.length === 0) return judgement;
  return { ...judgement, actual: `${judgement.actual} (${movements.join(', ')})` };
}

async function judgeFrame(
  { set, except }: Extract<Claim, { kind: 'frame' }>,
  after: Scope,
): Promise<Judgement> {
  const members = membersOf(set, after);
  if (isUnknown(members)) return notKnown(members, set);
  const concerned: string[] = [];
  for (const read of except) {
    const query = await queryFor(read, earlier(after));
    if (query.kind !== 'unknown') concerned.push(query.id);
  }
  const others = members.filter(({ id }) => !concerned.includes(id));
  return noneChanged(others, `${others.length} other ${set}`, after);
}

/** Nothing that could be read before the call has changed. */
export async function judgeState(watched: readonly Query[], after: Scope): Promise<Judgement> {
  const readable = new Map<string, Query>();
  for (const query of watched) {
    const reading = await after.before.read(query);
    const hasNone =
      reading.kind === 'unknown' &&
      (reading.result === 'not_applicable' || (reading.isRefusal && query.getter.method?.partial));
    if (!hasNone) readable.set(query.id, query);
  }
  if (readable.size === 0)
    return notKnown(unknown('not_applicable', 'no state was observed'), 'the state', 'unchanged');
  return noneChanged([...readable.values()], `${readable.size} observed values`, after);
}

async function readingsOf(query: Query, after: Scope): Promise<[Reading, Reading]> {
  return [await look(query, after.before), await look(query, after.view)];
}

const IS_UNCHANGED: Expression = { kind: 'unchanged', of: { kind: 'name', name: 'member' } };

async function noneChanged(
  queries: readonly Query[],
  subject: string,
  after: Scope,
): Promise<Judgement> {
  const { vocabulary } = after;
  const others: Judgement[] = [];
  for (const query of queries) {
    const readings = await readingsOf(query, after);
    if (related('==', ...readings) === true) continue;
    const judgement = judgeSameness(describeQuery(query, vocabulary), readings, vocabulary);
    const culprit: Case = [IS_UNCHANGED, { ...after, variables: new Map([['member', query]]) }];
    others.push({ ...judgement, restsOn: [query.getter.name], culprit });
  }
  const gravest = allHold(others.map(({ holds }) => holds));
  const culprit = others.find(({ holds }) => holds === gravest);
  if (!culprit) return { holds: true, subject, expected: 'unchanged', actual: 'unchanged' };
  const failed = others.filter(({ holds }) => isFailure(holds));
  return { ...culprit, restsOn: commonTo(failed.map(({ restsOn = [] }) => restsOn)) };
}
