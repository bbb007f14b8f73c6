import type { Judgement } from '../expr/judgement.js';
import type { AuthorizationRule } from '../model/authorization.js';
import type { AuthorizationRequest } from '../model/call.js';
import { isAmong, operation, SIGNERS } from '../model/claim.js';
import { address, describeValue, sameValue, VOID, type Value } from '../model/value.js';
import { ADMIN } from '../model/vector.js';
import type { Assessment } from './judge.js';
import type { MadeCall } from './method-call.js';
import { describeAsked, describeCoverage, judgeAsked, judgeCoverage } from './signatures.js';

/** Judges who was asked to authorize an accepted call, and over which arguments. */
export async function judgeAuthorization(made: MadeCall): Promise<Assessment[]> {
  const { call, expectation, transition, after } = made;
  const { result } = transition;
  if (result.kind !== 'returned') return [];
  const asked = requestsByActor(made);
  const assessments: Assessment[] = [];
  for (const rule of call.authorization) {
    const entitled = signingArgumentsOf(rule).map((name) => after.inputs.get(name) ?? VOID);
    const signer =
      entitled.find((one) => asked.some((request) => sameValue(one, address(request.address)))) ??
      entitled[0];
    if (signer?.kind !== 'address' || rule.unauthorized.kind === 'succeed') continue;
    const { id, tier, summary, coverage } = rule;
    const requisite = { rule: id, category: 'authorization', tier, requirement: summary } as const;
    const wasAsked = judgeAsked(signer, asked, transition, after.vocabulary);
    if (wasAsked.holds !== true) {
      // A call that does nothing at all needs nobody's consent.
      const isIdle = result.events.length === 0 && (await made.stateUnchanged()).holds === true;
      if (!isIdle) assessments.push({ ...requisite, ...wasAsked });
      continue;
    }
    assessments.push({ ...requisite, ...wasAsked });
    if (coverage.mode !== 'at_least' || coverage.arguments.length > 0) {
      assessments.push({
        ...requisite,
        rule: coverageRule(rule),
        tier: coverage.tier ?? tier,
        requirement: `The signature covers ${describeCoverage(coverage)}.`,
        ...judgeCoverage(coverage, signer, asked, after.inputs, transition.call),
      });
    }
    assessments.push(...judgeRoot(rule, made));
  }
  const [rule] = call.authorization;
  // A vector that leaves the outcome open does not say who signs a function that no rule describes.
  const isOpen = call.method.isOwn && expectation.outcome === 'either';
  if (!rule && (call.method.found_by_setup || isOpen)) return assessments;
  const requisite = {
    id: 'no-other-signer',
    rule: rule ? `${rule.id}-alone` : expectation.id,
    category: 'authorization',
    tier: rule ? (rule.other_signers_tier ?? rule.tier) : expectation.tier,
    requirement: rule?.actor.kind === 'none' ? rule.summary : 'Nobody else has to sign.',
  } as const;
  return [...assessments, { ...requisite, ...nobodyElse(asked, made) }];
}

/** The arguments of which one has to sign. */
export function signingArgumentsOf({ actor }: AuthorizationRule): string[] {
  return actor.kind === 'argument'
    ? [actor.argument, ...(actor.or === undefined ? [] : [actor.or])]
    : [];
}

export function coverageRule({ id }: AuthorizationRule): string {
  return `${id}-coverage`;
}

/** In a method that set-up found, the actor `admin` stands for whichever authority the contract has. */
function requestsByActor({
  call,
  transition: { result },
  after,
}: MadeCall): AuthorizationRequest[] {
  if (!call.method.found_by_setup) return result.asked;
  const { addresses, groups } = after.vocabulary;
  const admin = addresses.get(ADMIN) ?? '';
  return result.asked.map((request) =>
    groups.get('actors')?.includes(request.address) ? request : { ...request, address: admin },
  );
}

/** A default simulation records no authorization that starts below the call itself. */
function judgeRoot(
  { id, root_tier: tier }: AuthorizationRule,
  { transition, after }: MadeCall,
): Assessment[] {
  const { result, call } = transition;
  if (tier === undefined) return [];
  const stray = result.asked.find(({ calls: [root] }) => root?.contract !== call.contract);
  const root = stray?.calls[0];
  const elsewhere = root
    ? `${root.name} of ${describeValue(address(root.contract), after.vocabulary.names)}`
    : 'a deployment';
  return [
    {
      rule: `${id}-at-root`,
      category: 'authorization',
      tier,
      requirement: 'An authorization starts at the call itself, or default clients cannot send it.',
      holds: !stray,
      subject: 'the root of the authorization',
      expected: call.name,
      actual: stray ? elsewhere : call.name,
    },
  ];
}

function nobodyElse(
  asked: readonly AuthorizationRequest[],
  { call, expectation, after }: MadeCall,
): Judgement {
  const { vocabulary, inputs } = after;
  const signers = expectation.authorization.actors.map((name) =>
    address(vocabulary.addresses.get(name) ?? ''),
  );
  // A rule says who may be asked. Only where it cannot is that left to the vector's signers.
  const entitled = call.authorization.flatMap(({ actor }): Value[] => {
    if (actor.kind === 'invoker') return signers;
    const value = actor.kind === 'argument' ? inputs.get(actor.argument) : undefined;
    return value ? [value] : [];
  });
  const allowed = call.authorization.length > 0 ? entitled : signers;
  const other = asked.find(
    (request) => !allowed.some((signer) => sameValue(signer, address(request.address))),
  );
  return {
    holds: !other,
    claim: other && operation('not', isAmong(other.address, SIGNERS)),
    subject: 'who is asked',
    expected:
      allowed.length === 0
        ? 'nobody'
        : `only ${allowed.map((signer) => describeValue(signer, vocabulary.names)).join(', ')}`,
    actual: describeAsked(asked, vocabulary),
  };
}
