import type { Bounds, Conservation, Frame, Invariant, Monotonic } from '../model/invariant.js';
import { unknown, type Observation, type Probe } from '../model/observation.js';
import type { Check } from '../model/result.js';
import { sameValue } from '../model/value.js';
import { allKnown, amountOf, evaluate, isUnknown, probeOf } from './evaluate.js';
import { allHold, checkOf, show, unjudged, type Judgement } from './judgement.js';
import { holdsAt, judgePredicate } from './predicate.js';
import { testsAuthority } from './rules.js';
import { describeProbe, membersOf, probeId, type Moments } from './scope.js';

export function judgeInvariants(
  invariants: readonly Invariant[],
  observation: Observation,
  moments: Moments,
): Check[] {
  const isUnauthorized = testsAuthority(observation);
  return invariants
    .filter(({ kind }) => kind !== 'authorization_blocks_mutation' || isUnauthorized)
    .map((invariant) =>
      checkOf(
        {
          rule: invariant.id,
          category: 'invariant',
          tier: invariant.tier ?? (invariant.severity === 'warning' ? 'interop' : 'spec'),
          requirement: invariant.summary,
        },
        judgeInvariant(invariant, observation, moments),
      ),
    );
}

function judgeInvariant(
  invariant: Invariant,
  observation: Observation,
  moments: Moments,
): Judgement {
  switch (invariant.kind) {
    case 'conservation':
    case 'monotonic':
      return total(invariant, moments);
    case 'bounds':
      return bounds(invariant, moments);
    case 'frame':
      return frame(invariant, moments);
    case 'predicate':
      return judgePredicate(invariant.predicate, moments);
    case 'state_unchanged':
    case 'authorization_blocks_mutation':
      return stillness(observation, moments);
  }
}

function total(invariant: Conservation | Monotonic, moments: Moments): Judgement {
  const { before, after } = moments;
  const subject = `the sum of ${invariant.resource}`;
  const sums = allKnown(
    [before, after].map((scope) =>
      amountOf(evaluate({ kind: 'sum', over: invariant.resource }, scope)),
    ),
  );
  if (isUnknown(sums)) return unjudged(sums, subject);
  const [was = 0n, is = 0n] = sums;
  const members = membersOf(invariant.resource, before.setting);
  const moves = isUnknown(members) ? [] : members.flatMap((member) => movement(member, moments));
  const actual = `${String(was)} -> ${String(is)}${moves.length > 0 ? ` (${moves.join(', ')})` : ''}`;
  if (invariant.kind === 'conservation')
    return { holds: is === was, subject, expected: String(was), actual };
  const mayRise = invariant.direction === 'non_decreasing';
  const expected = `at ${mayRise ? 'least' : 'most'} ${String(was)}`;
  return { holds: mayRise ? is >= was : is <= was, subject, expected, actual };
}

function movement(member: Probe, { before, after }: Moments): string[] {
  const [was, is] = [amountOf(before.look(member)), amountOf(after.look(member))];
  if (isUnknown(was) || isUnknown(is) || was === is) return [];
  const owner = member.args.map((arg) => show(arg, before.setting)).join(' to ');
  return [
    is > was
      ? `${owner} was credited ${String(is - was)}`
      : `${owner} was debited ${String(was - is)}`,
  ];
}

function bounds({ resource, predicate }: Bounds, { before, after }: Moments): Judgement {
  const members = membersOf(resource, before.setting);
  if (isUnknown(members)) return unjudged(members, resource);
  const parts = members
    .map((member) => ({ before: { ...before, member }, after: { ...after, member } }))
    .filter((moments) => holdsAt(predicate, moments) !== true)
    .map((moments) => judgePredicate(predicate, moments));
  const holds = allHold(parts);
  const culprit = parts.find((part) => part.holds === holds);
  if (holds !== true && culprit) return culprit;
  return {
    holds,
    subject: `each of ${members.length} ${resource}`,
    expected: 'within bounds',
    actual: 'within bounds',
  };
}

function frame({ resource, except = [] }: Frame, moments: Moments): Judgement {
  const members = membersOf(resource, moments.before.setting);
  if (isUnknown(members)) return unjudged(members, resource);
  const concerned = except
    .map((read) => probeOf(read, moments.before))
    .flatMap((probe) => (isUnknown(probe) ? [] : [probeId(probe)]));
  const others = members.filter((member) => !concerned.includes(probeId(member)));
  return noneChanged(others, `${others.length} other ${resource}`, moments);
}

/** Nothing that could be read before the call has changed. */
export function stillness({ before }: Observation, moments: Moments): Judgement {
  const watched = [...before.values()].filter(
    ({ probe, reading }) =>
      probe.kind === 'read' && (reading.kind !== 'unknown' || reading.result !== 'not_applicable'),
  );
  if (watched.length === 0)
    return unjudged(unknown('not_applicable', 'no state was observed'), 'the state', 'unchanged');
  return noneChanged(
    watched.map(({ probe }) => probe),
    `${watched.length} observed values`,
    moments,
  );
}

function noneChanged(
  probes: readonly Probe[],
  subject: string,
  { before, after }: Moments,
): Judgement {
  const { setting } = before;
  const doubts: Judgement[] = [];
  for (const probe of probes) {
    const [was, is] = [before.look(probe), after.look(probe)];
    if (was.kind === 'unknown') doubts.push(unjudged(was, describeProbe(probe, setting)));
    else if (is.kind === 'unknown') doubts.push(unjudged(is, describeProbe(probe, setting)));
    else if (!sameValue(was, is)) {
      const expected = show(was, setting);
      return {
        holds: false,
        subject: describeProbe(probe, setting),
        expected,
        actual: `${expected} -> ${show(is, setting)}`,
      };
    }
  }
  const gravest = allHold(doubts);
  const doubt = doubts.find(({ holds }) => holds === gravest);
  return doubt ?? { holds: true, subject, expected: 'unchanged', actual: 'unchanged' };
}
