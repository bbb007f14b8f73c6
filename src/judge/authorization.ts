import type { AuthorizationRule } from '../model/authorization.js';
import type { AuthorizationRequest } from '../model/invocation.js';
import { unknown, type Observation } from '../model/observation.js';
import type { Check } from '../model/result.js';
import { address, describeValue, sameValue, type Value } from '../model/value.js';
import { stillness } from './invariants.js';
import { checkOf, type Judgement } from './judgement.js';
import { authorizationRules } from './rules.js';
import type { Moments } from './scope.js';
import { standInDoubt } from './stand-in.js';

/** Judges who was asked to authorize an accepted call, and over which arguments. */
export function judgeAuthorization(observation: Observation, moments: Moments): Check[] {
  const { call, vector, inputs } = observation;
  if (call.kind !== 'returned') return [];
  const rules = authorizationRules(observation);
  const checks = rules.flatMap((rule): Check[] => {
    const actor = rule.actor.kind === 'argument' ? inputs.get(rule.actor.argument) : undefined;
    if (actor?.kind !== 'address' || rule.unauthorized.kind === 'succeed') return [];
    const requests = call.asked.filter((request) => request.address === actor.value);
    // A call that does nothing at all needs nobody's consent.
    if (
      requests.length === 0 &&
      call.events.length === 0 &&
      stillness(observation, moments).holds === true
    )
      return [];
    const source = {
      rule: rule.id,
      category: 'authorization',
      tier: rule.tier,
      requirement: rule.summary,
    } as const;
    const asked = checkOf(source, {
      holds: requests.length > 0 || (standInDoubt(observation) ?? false),
      subject: 'who is asked',
      expected: describeValue(address(actor.value), observation.names),
      actual: whoWasAsked(observation),
    });
    if (requests.length === 0) return [asked];
    const rooted = judgeRoot(rule, observation);
    if (rule.coverage.mode === 'at_least' && rule.coverage.arguments.length === 0)
      return [asked, ...rooted];
    const covering = {
      ...source,
      rule: coverageRule(rule),
      tier: rule.coverage.tier ?? rule.tier,
      requirement: `The signature covers ${describeCoverage(rule)}.`,
    };
    return [asked, checkOf(covering, coverage(rule, actor, requests, observation)), ...rooted];
  });
  const [rule] = rules;
  if (!rule && observation.method.found_by_setup) return checks;
  const source = {
    id: 'no-other-signer',
    rule: rule ? `${rule.id}-alone` : vector.id,
    category: 'authorization',
    tier: rule ? (rule.other_signers_tier ?? rule.tier) : vector.tier,
    requirement: rule?.actor.kind === 'none' ? rule.summary : 'Nobody else has to sign.',
  } as const;
  return [...checks, checkOf(source, nobodyElse(rules, observation))];
}

export function coverageRule({ id }: AuthorizationRule): string {
  return `${id}-coverage`;
}

/** A default simulation records no authorization that starts below the call itself. */
function judgeRoot({ id, root_tier: tier }: AuthorizationRule, observation: Observation): Check[] {
  const { call, contract, sent, names } = observation;
  if (tier === undefined) return [];
  const stray = call.asked.find(({ calls: [root] }) => root?.contract !== contract);
  const root = stray?.calls[0];
  return [
    checkOf(
      {
        rule: `${id}-at-root`,
        category: 'authorization',
        tier,
        requirement:
          'An authorization starts at the call itself, or default clients cannot send it.',
      },
      {
        holds: !stray,
        subject: 'the root of the authorization',
        expected: sent.name,
        actual: !stray
          ? sent.name
          : root
            ? `${root.name} of ${describeValue(address(root.contract), names)}`
            : 'a deployment',
      },
    ),
  ];
}

function whoWasAsked({ call, names }: Observation): string {
  return (
    [...new Set(call.asked.map((request) => describeValue(address(request.address), names)))].join(
      ', ',
    ) || 'nobody'
  );
}

function nobodyElse(rules: readonly AuthorizationRule[], observation: Observation): Judgement {
  const { call, vector, actors, inputs, names } = observation;
  const signers = vector.authorization.actors.map((name) => address(actors.get(name) ?? ''));
  // A rule says who may be asked. Only where it cannot is that left to the vector's signers.
  const entitled = rules.flatMap(({ actor }): Value[] => {
    if (actor.kind === 'invoker') return signers;
    const value = actor.kind === 'argument' ? inputs.get(actor.argument) : undefined;
    return value ? [value] : [];
  });
  const allowed = rules.length > 0 ? entitled : signers;
  return {
    holds: call.asked.every((request) =>
      allowed.some((signer) => sameValue(signer, address(request.address))),
    ),
    subject: 'who is asked',
    expected:
      allowed.length === 0
        ? 'nobody'
        : `only ${allowed.map((signer) => describeValue(signer, names)).join(', ')}`,
    actual: whoWasAsked(observation),
  };
}

function describeCoverage({ coverage: { mode, arguments: listed } }: AuthorizationRule): string {
  return `${{ exact: '', at_least: 'at least ', at_most: 'at most ' }[mode]}${listed.join(', ') || 'no argument'}`;
}

function leavesOf(value: Value): Value[] {
  if (value.kind === 'vec') return [value, ...value.items.flatMap(leavesOf)];
  return value.kind === 'map'
    ? [value, ...value.entries.flatMap(([, item]) => leavesOf(item))]
    : [value];
}

/**
 * An argument is covered where it is the signer, or its value is among those signed. That may be
 * in a call to another contract, as when a wrapper leaves the asking to the token that it wraps.
 */
function coverage(
  rule: AuthorizationRule,
  actor: Value,
  requests: AuthorizationRequest[],
  observation: Observation,
): Judgement {
  const { inputs, sent } = observation;
  const signed = requests
    .flatMap(({ calls }) => calls)
    .flatMap(({ args }) => args.flatMap(leavesOf));
  const isSigned = (value: Value): boolean =>
    [actor, ...signed].some((item) => sameValue(item, value));
  // A function that set-up found may take an input in another unit, or not at all.
  const signsAll = sent.args.every(isSigned);
  const covered = [...inputs].filter(([, value]) => signsAll || isSigned(value));
  const names = covered.map(([name]) => name);
  const { mode, arguments: listed } = rule.coverage;
  const enough = mode === 'at_most' || listed.every((name) => names.includes(name));
  const permitted = [actor, ...listed.flatMap((name) => inputs.get(name) ?? [])];
  const noMore =
    mode === 'at_least' ||
    covered.every(([, value]) => permitted.some((item) => sameValue(item, value)));
  const holds = names.length === inputs.size || (enough && noMore);
  const signsADigest = signed.some(
    (item) => item.kind === 'bytes' && !covered.some(([, value]) => sameValue(item, value)),
  );
  return {
    holds:
      !holds && signsADigest
        ? unknown(
            'not_applicable',
            'the contract signs bytes, which may be a digest of the arguments',
          )
        : holds,
    subject: 'the signed arguments',
    expected: describeCoverage(rule),
    actual: names.join(', ') || 'none',
  };
}
