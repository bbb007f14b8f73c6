import type { Behavior } from '../model/behavior.js';
import type { EventDefinition } from '../model/event.js';
import type { Expression } from '../model/expression.js';
import type { ContractEvent } from '../model/invocation.js';
import type { Observation, Setting } from '../model/observation.js';
import type { Check } from '../model/result.js';
import { TIERS, type Tier } from '../model/scalars.js';
import type { RequiredEvent } from '../model/vector.js';
import { isUnknown } from './evaluate.js';
import {
  bindingExpression,
  describeEvent,
  describeShape,
  mismatch,
  shapeOf,
} from './event-shape.js';
import { checkOf, unjudged, type Judgement, type Source } from './judgement.js';
import { behaviorsOf } from './rules.js';
import type { Scope } from './scope.js';

/** Every expression that an event of this call could be compared with. */
export function eventExpressions(setting: Setting): Expression[] {
  const bindings = setting.profile.events.flatMap(({ topics, legacy, data }) => [
    ...topics,
    ...(legacy?.topics ?? []),
    ...data.fields,
  ]);
  const stated = setting.vector.expected.events?.required ?? [];
  return [
    ...bindings.flatMap(({ binding }) =>
      binding.kind === 'input' || binding.kind === 'literal'
        ? []
        : (bindingExpression(binding, setting) ?? []),
    ),
    ...stated.flatMap(({ topics = [], data = [] }) => [...topics, ...data]),
  ];
}

export function judgeEvents(
  behaviors: readonly Behavior[],
  observation: Observation,
  after: Scope,
): Check[] {
  const { profile, vector, call } = observation;
  const { required = [], forbidden = [] } = vector.expected.events ?? {};
  const own = { rule: vector.id, category: 'event', tier: vector.tier } as const;
  const tiers =
    call.kind === 'returned' ? expectedTiers(behaviors, observation) : new Map<string, Tier>();
  return profile.events.flatMap((event): Check[] => {
    const tier = tiers.get(event.id);
    const stated =
      call.kind === 'returned' ? required.filter((item) => item.event === event.id) : [];
    const bans: Source[] = [
      ...behaviors
        .filter(({ forbid_events }) => forbid_events?.includes(event.id))
        .map(({ id, tier, summary }) => ({
          ...own,
          id: `${id}.${event.id}`,
          rule: id,
          tier,
          requirement: summary,
        })),
      ...(forbidden.includes(event.id)
        ? [
            {
              ...own,
              id: `no-${event.id}-event`,
              requirement: `No ${event.name} event is emitted.`,
            },
          ]
        : []),
      ...(event.requirement === 'forbidden'
        ? [{ ...own, rule: `${event.id}-event`, tier: undefined, requirement: event.summary }]
        : []),
    ];
    return [
      ...(tier ? expectedEvent(event, tier, observation, after) : []),
      ...stated
        .filter(({ topics, data }) => topics ?? data)
        .map((item) =>
          checkOf(
            { ...own, id: `${event.id}-event-as-stated`, requirement: event.summary },
            statedEmission(event, observation, after, item),
          ),
        ),
      ...bans.map((source) => checkOf(source, absence(event, observation))),
    ];
  });
}

/** The events that must be emitted, each at the most binding tier that expects it. */
function expectedTiers(behaviors: readonly Behavior[], setting: Setting): Map<string, Tier> {
  const { profile, method, vector } = setting;
  const leftToBehaviors = behaviorsOf(setting).flatMap(({ expect_events = [] }) => expect_events);
  const ofMethod = profile.events.filter(
    ({ id, requirement, occurrence }) =>
      method.events?.includes(id) &&
      requirement === 'required' &&
      occurrence !== 'on_failure' &&
      !leftToBehaviors.includes(id),
  );
  const unstated = (vector.expected.events?.required ?? []).filter(
    ({ topics, data }) => !topics && !data,
  );
  const expectations = [
    ...behaviors.map(({ expect_events = [], tier }) => ({ events: expect_events, tier })),
    { events: ofMethod.map(({ id }) => id), tier: method.tier },
    { events: unstated.map(({ event }) => event), tier: vector.tier },
  ];
  const laxFirst = TIERS.toReversed().flatMap((tier) =>
    expectations
      .filter((item) => (item.tier ?? 'spec') === tier)
      .flatMap(({ events }) => events.map((id) => [id, tier] as const)),
  );
  return new Map(laxFirst);
}

function emitted({ call, contract }: Observation): ContractEvent[] {
  return call.kind === 'returned' ? call.events.filter((event) => event.contract === contract) : [];
}

function isNamed({ topics: [first] }: ContractEvent, { name }: EventDefinition): boolean {
  return first?.kind === 'symbol' && first.value === name;
}

function expectedEvent(
  event: EventDefinition,
  tier: Tier,
  observation: Observation,
  after: Scope,
): Check[] {
  const rule = `${event.id}-event`;
  const source = { rule, category: 'event', tier, requirement: event.summary } as const;
  const subject = `the ${event.name} event`;
  const count = emitted(observation).filter((item) => isNamed(item, event)).length;
  if (count === 0 && event.requirement === 'optional') return [];
  const current = emission(event, observation, after);
  const { legacy, cardinality } = event;
  // Tried first: with trailing topics tolerated, a legacy event could pass for a current one.
  const old = legacy && emission({ ...event, topics: legacy.topics }, observation, after);
  const checks = [checkOf(source, old?.holds === true && count > 0 ? old : current)];
  if (legacy && old?.holds === true && count > 0) {
    const outdated = {
      ...source,
      rule: `${rule}-legacy`,
      tier: legacy.tier,
      requirement: legacy.summary,
    };
    checks.push(checkOf(outdated, { ...current, holds: false, actual: old.actual }));
  }
  if (count > 0) {
    const requirement = `A call emits at most ${cardinality.max} ${event.name} event.`;
    checks.push(
      checkOf(
        { ...source, rule: `${rule}-count`, tier: cardinality.excess_tier ?? tier, requirement },
        {
          holds: count <= cardinality.max,
          subject,
          expected: `at most ${cardinality.max}`,
          actual: `${count} emitted`,
        },
      ),
    );
  }
  return [...checks, ...ordering(event, source, observation)];
}

/** A vector that states only the data leaves the topics to the profile, legacy ones included. */
function statedEmission(
  event: EventDefinition,
  observation: Observation,
  after: Scope,
  stated: RequiredEvent,
): Judgement {
  const current = emission(event, observation, after, stated);
  if (current.holds === true || !event.legacy || stated.topics) return current;
  const old = emission({ ...event, topics: event.legacy.topics }, observation, after, stated);
  return old.holds === true ? old : current;
}

function emission(
  event: EventDefinition,
  observation: Observation,
  after: Scope,
  stated?: RequiredEvent,
): Judgement {
  const subject = `the ${event.name} event`;
  const shape = shapeOf(event, event.topics, after, stated);
  const candidates = emitted(observation).filter((item) => isNamed(item, event));
  const fewest = Math.max(event.cardinality.min, stated || candidates.length > 0 ? 1 : 0);
  if (isUnknown(shape)) {
    // Too few is too few, whatever they should have held.
    if (candidates.length >= fewest) return unjudged(shape, subject);
    const actual = `${candidates.length} emitted`;
    return { holds: false, subject, expected: `at least ${fewest}`, actual };
  }
  const matching = candidates.filter((item) => mismatch(item, shape, observation) === undefined);
  const expected = `${fewest > 1 ? `${fewest} of ` : ''}${describeShape(shape, observation)}`;
  const holds = matching.length >= fewest;
  const shown = holds ? matching : candidates;
  const all = observation.call.kind === 'returned' ? observation.call.events : [];
  const describe = (item: ContractEvent): string =>
    [
      describeEvent(item, observation),
      holds || shown.length === 0 ? undefined : mismatch(item, shape, observation),
    ]
      .filter(Boolean)
      .join(': ');
  const others = all.length === 0 ? 'no event' : `only ${all.slice(0, 3).map(describe).join('; ')}`;
  return {
    holds,
    subject,
    expected,
    actual: shown.length > 0 ? shown.slice(0, 3).map(describe).join('; ') : others,
  };
}

function ordering(event: EventDefinition, source: Source, observation: Observation): Check[] {
  const events = emitted(observation);
  const position = events.findLastIndex((item) => isNamed(item, event));
  return (event.ordering ?? []).flatMap(({ before: id, strict }) => {
    const later = observation.profile.events.find((item) => item.id === id);
    const next = later ? events.findIndex((item) => isNamed(item, later)) : -1;
    if (!later || position < 0 || (next < 0 && !strict)) return [];
    const expected = `before ${later.name}`;
    const actual =
      next < 0
        ? `no ${later.name} follows`
        : `${next > position ? 'before' : 'after'} ${later.name}`;
    return checkOf(
      {
        ...source,
        rule: `${source.rule}-order`,
        requirement: `The ${event.name} event comes ${expected}.`,
      },
      { holds: next > position, subject: `the ${event.name} event`, expected, actual },
    );
  });
}

function absence(event: EventDefinition, observation: Observation): Judgement {
  const found = emitted(observation).find((item) => isNamed(item, event));
  const actual = found ? describeEvent(found, observation) : 'none';
  return { holds: !found, subject: `the ${event.name} event`, expected: 'none', actual };
}
