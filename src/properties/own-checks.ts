// A team's own checks. They go by the function that is really called, whatever a profile makes of it.
import { withNamedCases } from '../contract/coerce.js';
import { judgeCondition } from '../expr/condition.js';
import { evaluateEach, queryFor, truthOf } from '../expr/evaluate.js';
import { isFailure, notKnown, type Judgement } from '../expr/judgement.js';
import type { Scope, Vocabulary } from '../expr/scope.js';
import type { Coverage } from '../model/authorization.js';
import type { Call, Returned } from '../model/call.js';
import { ACCEPTED, REFUSED } from '../model/claim.js';
import { gettersIn } from '../model/expression.js';
import { expressionsOf, type OwnCheck } from '../model/own-check.js';
import { allKnown, isUnknown, unknown } from '../model/reading.js';
import type { Transition } from '../model/transition.js';
import { address, addressesIn, describeValue, sameValues, VOID } from '../model/value.js';
import type { Category } from '../model/vector.js';
import type { Assessment, Property } from './judge.js';
import { calledGetter, holdBefore, scopeAfter } from './method-call.js';
import { describeEnding, whyItApplies } from './outcome.js';
import { lacksCollaborator } from './refusal.js';
import { judgeAsked, judgeCoverage } from './signatures.js';
import { readsIn, watch } from './watch.js';

/** The checks are invariants, or about this call's function. */
export async function ownChecks(
  checks: readonly OwnCheck[],
  call: Call,
  scope: Scope,
  errorNames: ReadonlyMap<number, string[]>,
): Promise<Property> {
  const getter = calledGetter(scope, call.name);
  const inputs = new Map(
    getter?.signature?.args.map(({ name, type }, i) => [
      name,
      withNamedCases(call.args[i] ?? VOID, type, getter.types),
    ]),
  );
  // An invariant's names mean the same in every call.
  const scopeOf = (check: OwnCheck): Scope => ({
    ...scope,
    inputs: check.function ? inputs : new Map(),
  });
  for (const check of checks) await watch(readsIn(expressionsOf(check)), scopeOf(check));

  return async (transition) => {
    const assessments: Assessment[] = [];
    for (const check of checks) {
      const { id: rule, tier, summary: requirement } = check;
      const before = scopeOf(check);
      const after = scopeAfter(before, transition, getter);
      for (const found of await judgeCheck({ check, transition, before, after, errorNames }))
        assessments.push({ rule, tier, requirement, ...found });
    }
    return assessments;
  };
}

interface CheckedCall {
  check: OwnCheck;
  transition: Transition;
  before: Scope;
  after: Scope;
  errorNames: ReadonlyMap<number, string[]>;
}

type Found = Judgement & { category: Category };

async function judgeCheck(checked: CheckedCall): Promise<Found[]> {
  const { check, transition, before, after } = checked;
  const { result } = transition;
  if (result.kind === 'refused' && !check.expect) return [];
  if (!(await followsItsCalls(checked))) return [];
  const applies = await holdBefore(check.preconditions, before);
  if (applies === false) return [];
  // Both the call and the getter refuse, as for an id that does not exist.
  if (applies !== true && applies.blockedBy && result.kind === 'refused') return [];
  const category = check.function === undefined ? 'invariant' : 'behavior';
  if (applies !== true) {
    const doubt = applies.result === 'failed' ? unknown('undecided', applies.reason) : applies;
    return [{ category, ...notKnown(doubt, 'its "when"') }];
  }
  const found = await judgeEnding(checked);
  if (result.kind === 'refused') return found;
  found.push(...(await judgeSigners(checked, result)));
  for (const condition of check.postconditions) {
    const judgement = await judgeCondition(condition, after);
    const { state } = transition.doubts;
    // A balance that we wrote may have broken an invariant before there was any call.
    const isOurs =
      state &&
      category === 'invariant' &&
      isFailure(judgement.holds) &&
      isFailure(await truthOf(condition, before));
    const doubt = isOurs && unknown('undecided', `it was broken already, ${state.reason}`);
    found.push({ category, ...judgement, ...(doubt && { holds: doubt }) });
  }
  return found;
}

async function followsItsCalls({
  check,
  transition: { earlier },
  before,
}: CheckedCall): Promise<boolean> {
  for (const [i, wanted] of check.after.entries()) {
    const past = earlier[earlier.length - check.after.length + i];
    if (past?.name !== wanted.name || past.contract !== before.vocabulary.contract) return false;
    const query = await queryFor(wanted, before);
    if (query.kind === 'unknown' || !sameValues(query.args, past.args)) return false;
  }
  return true;
}

async function judgeEnding({
  check,
  transition,
  before,
  errorNames,
}: CheckedCall): Promise<Found[]> {
  const { expect } = check;
  const { call, result, signers, doubts } = transition;
  if (!expect) return [];
  if (result.kind === 'refused') {
    const isUnsigned = result.asked.some((request) => !signers.includes(request.address));
    const callee = lacksCollaborator(result)
      ? (result.innerCalls.at(-1)?.contract ?? '')
      : undefined;
    const passesNoContract =
      callee !== undefined && call.args.flatMap(addressesIn).includes(callee);
    // It was refused for a reason that the check is not about.
    if (isUnsigned || passesNoContract || doubts.freedom !== undefined) return [];
  }
  const asExpected = (result.kind === 'returned') === (expect === 'accepted');
  return [
    {
      category: expect === 'refused' ? 'failure' : 'behavior',
      holds: doubts.excuse
        ? unknown('undecided', doubts.excuse)
        : asExpected || (doubts.standIn ?? false),
      subject: call.name,
      expected: expect,
      claim: expect === 'refused' ? REFUSED : ACCEPTED,
      actual: describeEnding(result, errorNames),
      restsOn: check.preconditions.flatMap(gettersIn),
      condition: asExpected ? undefined : await whyItApplies(check.preconditions, before),
    },
  ];
}

/** A signature that starts at an inner call, such as an asset's transfer, fits any call that makes it. */
function judgeAskedHere(signer: string, transition: Transition, vocabulary: Vocabulary): Judgement {
  const { call, result } = transition;
  const wasAsked = judgeAsked(address(signer), result.asked, transition, vocabulary);
  const roots = result.asked.flatMap((request) =>
    request.address === signer ? request.calls.slice(0, 1) : [],
  );
  const [root] = roots;
  if (!root || roots.some(({ contract }) => contract === call.contract)) return wasAsked;
  const callee = describeValue(address(root.contract), vocabulary.names);
  return {
    ...wasAsked,
    holds: transition.doubts.standIn ?? false,
    claim: undefined,
    expected: `${wasAsked.expected}, for ${call.name}`,
    actual: `${wasAsked.expected} only for ${root.name} of ${callee}`,
  };
}

async function judgeSigners(
  { check, transition, before }: CheckedCall,
  result: Returned,
): Promise<Found[]> {
  const { asked, events, writes } = result;
  const signers = allKnown(await evaluateEach(check.signers, before));
  const category = 'authorization';
  if (isUnknown(signers)) return [{ category, ...notKnown(signers, 'its signer') }];
  return signers.flatMap(addressesIn).flatMap((signer): Found[] => {
    const wasAsked = judgeAskedHere(signer, transition, before.vocabulary);
    // A call that does nothing at all needs nobody's consent.
    if (wasAsked.holds !== true)
      return events.length + writes.length === 0 ? [] : [{ category, ...wasAsked }];
    if (check.covers.length === 0) return [{ category, ...wasAsked }];
    const coverage: Coverage = { mode: 'at_least', arguments: check.covers };
    const sent = new Map(
      [...before.inputs.keys()].map((name, i) => [name, transition.call.args[i] ?? VOID]),
    );
    return [
      { category, ...wasAsked },
      { category, ...judgeCoverage(coverage, address(signer), asked, sent, transition.call) },
    ];
  });
}
