// A bundle's documents as the engine takes them. What is checked and never judged stops here.
import type { AuthorizationRule } from '../../model/authorization.js';
import type { Behavior, CallOutcome } from '../../model/behavior.js';
import type { EventDefinition, EventPart } from '../../model/event.js';
import { setNamed, type Expression } from '../../model/expression.js';
import type { Failure } from '../../model/failure.js';
import type { Claim, Invariant } from '../../model/invariant.js';
import type { Method } from '../../model/method.js';
import type { Signature } from '../../model/signature.js';
import { primitive, type ValueType } from '../../model/value-type.js';
import type { WrittenAuthorizationRule } from '../documents/authorization.js';
import type { WrittenBehavior } from '../documents/behavior.js';
import type {
  Binding,
  EventData,
  EventField,
  EventTopic,
  StateAfter,
  WrittenEvent,
} from '../documents/event.js';
import type { RuleText } from '../documents/expression.js';
import type { WrittenFailure } from '../documents/failure.js';
import type { WrittenInvariant } from '../documents/invariant.js';
import type { WrittenMethod, WrittenType } from '../documents/method.js';
import { tokenMethodsIn } from '../token-methods.js';
import {
  lowerCondition,
  lowerConditions,
  lowerPreconditions,
  lowerValue,
  MEMBER,
} from './expression.js';

/** With its short forms written out. */
export type DeclaredMethod = Omit<WrittenMethod, 'args' | 'returns'> &
  Signature & { likely: [argument: string, list: RuleText | undefined][] };

export function lowerType(type: WrittenType): ValueType {
  return typeof type === 'string' ? primitive(type) : type;
}

export function declaredMethod({
  args = [],
  returns = 'void',
  ...method
}: WrittenMethod): DeclaredMethod {
  return {
    ...method,
    args: args.map(({ name, type }) => ({ name, type: lowerType(type) })),
    likely: args.map(({ name, likely }) => [name, likely]),
    returns: lowerType(typeof returns === 'string' ? returns : returns.type),
  };
}

export function kindOf({ kind, expect_failures = [] }: WrittenBehavior): CallOutcome {
  return kind ?? (expect_failures.length > 0 ? 'failure' : 'success');
}

export function isValue(
  binding: Binding,
): binding is Exclude<Binding, { kind: 'unconstrained' | 'state_after' }> {
  return typeof binding === 'string' || !['unconstrained', 'state_after'].includes(binding.kind);
}

export function lowerMethod(method: DeclaredMethod): Method {
  const {
    id,
    name,
    args,
    returns,
    requirement,
    tier = 'spec',
    found_by_setup,
    mutability,
    events = [],
  } = method;
  const { extension, partial, within_budget } = method;
  const likely = Object.fromEntries(
    method.likely.flatMap(([argument, list]) =>
      list === undefined ? [] : [[argument, lowerValue(list)]],
    ),
  );
  return {
    id,
    name,
    args,
    returns,
    requirement,
    tier,
    found_by_setup,
    mutability,
    events,
    extension,
    partial,
    within_budget,
    likely,
  };
}

export function lowerAuthorization(rule: WrittenAuthorizationRule): AuthorizationRule {
  const { id, tier = 'spec', summary, methods, actor, coverage } = rule;
  const { other_signers_tier, root_tier, unauthorized, wrong_actor } = rule;
  return {
    id,
    tier,
    summary,
    methods,
    actor:
      actor.kind === 'argument'
        ? { kind: actor.kind, argument: actor.argument, or: actor.or }
        : actor,
    coverage,
    other_signers_tier,
    root_tier,
    unauthorized,
    wrong_actor,
  };
}

export function lowerBehavior(behavior: WrittenBehavior): Behavior {
  const { id, method, tier = 'spec', summary, may_refuse = false } = behavior;
  const {
    expect_failures = [],
    expect_events = [],
    forbid_events = [],
    invariants = [],
  } = behavior;
  return {
    id,
    method,
    tier,
    summary,
    kind: kindOf(behavior),
    preconditions: lowerPreconditions(behavior.when ?? behavior.preconditions),
    may_refuse: typeof may_refuse === 'boolean' ? may_refuse : lowerCondition(may_refuse),
    postconditions: lowerConditions(behavior.then ?? behavior.postconditions),
    expect_failures,
    expect_events,
    forbid_events,
    invariants,
  };
}

export function lowerFailure({
  id,
  category,
  summary,
  methods,
  expected,
  error_codes: codes,
}: WrittenFailure): Failure {
  return {
    id,
    category,
    summary,
    methods,
    mutates_state: expected?.mutates_state ?? false,
    raised_by: expected?.raised_by,
    error_codes: codes?.policy === 'any' ? undefined : codes?.allowed?.map(String),
  };
}

export function lowerInvariant(invariant: WrittenInvariant): Invariant {
  const {
    id,
    severity,
    tier = severity === 'warning' ? 'interop' : 'spec',
    summary,
    scope,
  } = invariant;
  return { id, tier, summary, scope, ...claimOf(invariant) };
}

function claimOf(invariant: WrittenInvariant): Claim {
  switch (invariant.kind) {
    case 'conservation':
      return { kind: 'total', set: invariant.resource, op: '==' };
    case 'monotonic':
      return {
        kind: 'total',
        set: invariant.resource,
        op: invariant.direction === 'non_decreasing' ? '>=' : '<=',
      };
    case 'frame':
      return {
        kind: 'frame',
        set: invariant.resource,
        except: (invariant.except ?? []).map(lowerValue),
      };
    case 'bounds': {
      const each = { variables: [MEMBER], body: lowerCondition(invariant.predicate) };
      return {
        kind: 'bounds',
        condition: { kind: 'all', over: setNamed(invariant.resource), each },
      };
    }
    case 'predicate':
      return { kind: 'predicate', condition: lowerCondition(invariant.predicate) };
    default:
      return { kind: invariant.kind };
  }
}

export function lowerEvent(event: WrittenEvent, methods: readonly Method[]): EventDefinition {
  const { id, name, requirement, summary, occurrence, data, legacy, cardinality } = event;
  const { alternatives = [], extensible = false, ordering = [], correlations = [] } = event;
  const partOf = ({ type, binding }: EventTopic | EventField): Omit<EventPart, 'name'> => ({
    type: lowerType(type),
    value: isValue(binding)
      ? lowerValue(binding)
      : binding.kind === 'state_after'
        ? stateAfter(binding, methods)
        : undefined,
  });
  const topicsOf = (topics: EventTopic[]): EventPart[] =>
    topics.map((topic) => ({ name: `topic ${topic.index}`, ...partOf(topic) }));
  const dataOf = ({ format, fields }: EventData): EventDefinition['data'] => ({
    format,
    fields: fields.map((field) => ({
      name: field.name,
      optional: field.optional,
      ...partOf(field),
    })),
  });
  return {
    id,
    name,
    requirement,
    summary,
    occurrence,
    topics: topicsOf(event.topics),
    data: dataOf(data),
    alternatives: alternatives.map((form) => ({
      ...form,
      topics: topicsOf(form.topics),
      data: dataOf(form.data),
    })),
    legacy: legacy && { ...legacy, topics: topicsOf(legacy.topics) },
    extensible,
    cardinality,
    ordering,
    correlations,
  };
}

function stateAfter(
  { resource, target }: StateAfter,
  methods: readonly Method[],
): Expression | undefined {
  const { balance, allowance, supply } = tokenMethodsIn(methods);
  const getter = { balance, allowance, total_supply: supply }[resource];
  const args = [target, 'spender'].map((name): Expression => ({ kind: 'name', name }));
  return getter && { kind: 'read', name: getter.name, args: args.slice(0, getter.args.length) };
}
