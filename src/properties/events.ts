import { notKnown, UNTOLD, type Judgement } from '../expr/judgement.js';
import type { Behavior } from '../model/behavior.js';
import type { ContractEvent } from '../model/call.js';
import { constant, equals, operation, without, type Term } from '../model/claim.js';
import type { EventDefinition } from '../model/event.js';
import { gettersIn } from '../model/expression.js';
import { isUnknown } from '../model/reading.js';
import { TIERS, type Tier } from '../model/scalars.js';
import { integer, symbol } from '../model/value.js';
import type { RequiredEvent } from '../model/vector.js';
import {
  asStated,
  describeEvent,
  describeShape,
  mismatch,
  shapeOf,
  type EventShape,
} from './event-shape.js';
import type { Expectation } from './expectation.js';
import type { Assessment, Requisite } from './judge.js';
import type { MadeCall } from './method-call.js';

export async function judgeEvents(
  behaviors: readonly Behavior[],
  made: MadeCall,
): Promise<Assessment[]> {
  const { call, expectation, transition } = made;
  const isAccepted = transition.result.kind === 'returned';
  const tiers = isAccepted ? expectedTiers(behaviors, made) : undefined;
  const required = isAccepted ? expectation.claims.requiredEvents : [];
  const assessments: Assessment[] = [];
  for (const event of call.profile.events) {
    const tier = tiers?.get(event.id);
    if (tier) assessments.push(...(await expectedEvent(event, tier, made)));
    for (const stated of required.filter(
      (item) => item.event === event.id && (item.topics ?? item.data),
    )) {
      assessments.push({
        id: `${event.id}-event-as-stated`,
        rule: expectation.id,
        category: 'event',
        tier: expectation.tier,
        requirement: event.summary,
        ...(await statedEmission(event, stated, made)),
      });
    }
    for (const ban of bansOf(event, behaviors, expectation))
      assessments.push({ ...ban, category: 'event', ...absence(event, made) });
  }
  return assessments;
}

function bansOf(
  event: EventDefinition,
  behaviors: readonly Behavior[],
  expectation: Expectation,
): Omit<Requisite, 'category'>[] {
  const bans: Omit<Requisite, 'category'>[] = behaviors
    .filter(({ forbid_events }) => forbid_events.includes(event.id))
    .map(({ id, tier, summary }) => ({
      id: `${id}.${event.id}`,
      rule: id,
      tier,
      requirement: summary,
    }));
  if (expectation.claims.forbiddenEvents.includes(event.id)) {
    const requirement = `No ${event.name} event is emitted.`;
    bans.push({
      id: `no-${event.id}-event`,
      rule: expectation.id,
      tier: expectation.tier,
      requirement,
    });
  }
  if (event.requirement === 'forbidden')
    bans.push({ rule: `${event.id}-event`, tier: 'spec', requirement: event.summary });
  return bans;
}

/** The events that must be emitted, each at the most binding tier that expects it. */
function expectedTiers(
  behaviors: readonly Behavior[],
  { call, expectation }: MadeCall,
): Map<string, Tier> {
  const { profile, method } = call;
  const leftToBehaviors = call.behaviors.flatMap(({ expect_events }) => expect_events);
  const ofMethod = profile.events.filter(
    ({ id, requirement, occurrence }) =>
      method.events.includes(id) &&
      requirement === 'required' &&
      occurrence !== 'on_failure' &&
      !leftToBehaviors.includes(id),
  );
  const unstated = expectation.claims.requiredEvents.filter(({ topics, data }) => !topics && !data);
  const expectations = [
    ...behaviors.map(({ expect_events, tier }) => ({ events: expect_events, tier })),
    { events: ofMethod.map(({ id }) => id), tier: method.tier },
    { events: unstated.map(({ event }) => event), tier: expectation.tier },
  ];
  const laxFirst = TIERS.toReversed().flatMap((tier) =>
    expectations
      .filter((item) => item.tier === tier)
      .flatMap(({ events }) => events.map((id) => [id, tier] as const)),
  );
  return new Map(laxFirst);
}

function allEvents({ transition: { result } }: MadeCall): ContractEvent[] {
  return result.kind === 'returned' ? result.events : [];
}

function emitted(made: MadeCall): ContractEvent[] {
  return allEvents(made).filter(({ contract }) => contract === made.transition.call.contract);
}

function isNamed({ topics: [first] }: ContractEvent, { name }: EventDefinition): boolean {
  return first?.kind === 'symbol' && first.value === name;
}

async function expectedEvent(
  event: EventDefinition,
  tier: Tier,
  made: MadeCall,
): Promise<Assessment[]> {
  const rule = `${event.id}-event`;
  const requisite = { rule, category: 'event', tier, requirement: event.summary } as const;
  const count = emitted(made).filter((item) => isNamed(item, event)).length;
  if (count === 0 && event.requirement === 'optional') return [];
  const current = await emission(event, made);
  const { legacy, cardinality } = event;
  // Tried first: with trailing topics tolerated, a legacy event could pass for a current one.
  const old =
    legacy && count > 0 ? await emission({ ...event, topics: legacy.topics }, made) : undefined;
  const assessments: Assessment[] =
    old?.holds === true
      ? [{ ...requisite, ...old }]
      : await inAnyForm(event, current, requisite, made);
  if (legacy && old?.holds === true) {
    assessments.push({
      ...requisite,
      ...current,
      rule: `${rule}-legacy`,
      tier: legacy.tier,
      requirement: legacy.summary,
      holds: false,
      actual: old.actual,
    });
  }
  if (count > 0) {
    assessments.push({
      rule: `${rule}-count`,
      category: 'event',
      tier: cardinality.excess_tier ?? tier,
      requirement: `A call emits at most ${cardinality.max} ${event.name} event.`,
      holds: count <= cardinality.max,
      subject: `the ${event.name} event`,
      expected: `at most ${cardinality.max}`,
      actual: `${count} emitted`,
      claim: operation('<=', countOf(event), constant(integer(cardinality.max))),
    });
  }
  return [...assessments, ...ordering(event, requisite, made)];
}

async function inAnyForm(
  event: EventDefinition,
  usual: Judgement,
  requisite: Requisite,
  made: MadeCall,
): Promise<Assessment[]> {
  for (const { tier, summary, topics, data } of usual.holds === true ? [] : event.alternatives) {
    const other = await emission({ ...event, topics, data }, made);
    if (other.holds !== true) continue;
    const departure = tier && {
      ...requisite,
      ...usual,
      rule: `${requisite.rule}-form`,
      tier,
      requirement: summary,
    };
    return [{ ...requisite, ...other }, ...(departure ? [departure] : [])];
  }
  return [{ ...requisite, ...usual }];
}

/** A vector that states only the data leaves the topics to the profile, legacy ones included. */
async function statedEmission(
  event: EventDefinition,
  stated: RequiredEvent,
  made: MadeCall,
): Promise<Judgement> {
  const current = await emission(asStated(event, stated), made, 1);
  if (current.holds === true || !event.legacy || stated.topics) return current;
  const old = await emission(asStated({ ...event, topics: event.legacy.topics }, stated), made, 1);
  return old.holds === true ? old : current;
}

async function emission(event: EventDefinition, made: MadeCall, atLeast = 0): Promise<Judgement> {
  const { vocabulary } = made.after;
  const subject = `the ${event.name} event`;
  const shape = await shapeOf(event, made.after);
  const candidates = emitted(made).filter((item) => isNamed(item, event));
  const fewest = Math.max(event.cardinality.min, atLeast, Math.min(candidates.length, 1));
  // Too few is too few, whatever they should have held.
  const isEnough = candidates.length >= fewest;
  const restsOn = isEnough
    ? [...event.topics, ...event.data.fields].flatMap(({ value }) =>
        value ? gettersIn(value) : [],
      )
    : [];
  if (isUnknown(shape)) {
    if (isEnough) return { ...notKnown(shape, subject), restsOn };
    const actual = `${candidates.length} emitted`;
    const claim = operation('>=', countOf(event), constant(integer(fewest)));
    return { holds: false, subject, expected: `at least ${fewest}`, actual, claim };
  }
  const matching = candidates.filter((item) => mismatch(item, shape, vocabulary) === undefined);
  const holds = matching.length >= fewest;
  if (holds && vocabulary.isTerse) return UNTOLD;
  const expected = `${fewest > 1 ? `${fewest} of ` : ''}${describeShape(shape, vocabulary)}`;
  const shown = holds ? matching : candidates;
  const describe = (items: readonly ContractEvent[]): string =>
    items
      .slice(0, 3)
      .map((item) => {
        const departure =
          holds || shown.length === 0 ? undefined : mismatch(item, shape, vocabulary);
        return [describeEvent(item, vocabulary), departure].filter(Boolean).join(': ');
      })
      .join('; ');
  const all = allEvents(made);
  const actual =
    shown.length > 0 ? describe(shown) : all.length === 0 ? 'no event' : `only ${describe(all)}`;
  const claim = holds ? undefined : claimOf(shape, fewest, candidates);
  return { holds, subject, expected, actual, restsOn, claim };
}

function countOf({ name }: EventDefinition): Term {
  return { kind: 'count', topics: [symbol(name)], fields: [] };
}

/** A test looks at the values alone, so it is also told which event is wrong, whatever the reason. */
function claimOf({ topics, fields }: EventShape, fewest: number, wrong: ContractEvent[]): Term {
  const count: Term = {
    kind: 'count',
    topics: topics.map(({ value }) => value),
    fields: fields.map(({ name, value }) => [name, value?.kind === 'void' ? undefined : value]),
  };
  const isEnough = operation('>=', count, constant(integer(fewest)));
  return operation('and', isEnough, ...(fewest > 1 ? [] : wrong.map(without)));
}

function ordering(event: EventDefinition, requisite: Requisite, made: MadeCall): Assessment[] {
  const events = emitted(made);
  const position = events.findLastIndex((item) => isNamed(item, event));
  return event.ordering.flatMap(({ before: id, strict }) => {
    const later = made.call.profile.events.find((item) => item.id === id);
    const next = later ? events.findIndex((item) => isNamed(item, later)) : -1;
    if (!later || position < 0 || (next < 0 && !strict)) return [];
    const expected = `before ${later.name}`;
    return {
      ...requisite,
      rule: `${requisite.rule}-order`,
      requirement: `The ${event.name} event comes ${expected}.`,
      holds: next > position,
      subject: `the ${event.name} event`,
      expected,
      actual:
        next < 0
          ? `no ${later.name} follows`
          : `${next > position ? 'before' : 'after'} ${later.name}`,
    };
  });
}

function absence(event: EventDefinition, made: MadeCall): Judgement {
  const found = emitted(made).find((item) => isNamed(item, event));
  const actual = found ? describeEvent(found, made.after.vocabulary) : 'none';
  const claim = found && equals(countOf(event), integer(0));
  return { holds: !found, subject: `the ${event.name} event`, expected: 'none', actual, claim };
}
