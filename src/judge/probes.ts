import type { CallResult } from '../model/behavior.js';
import type { Expression, Predicate } from '../model/expression.js';
import type { Invariant } from '../model/invariant.js';
import {
  unknown,
  type Observed,
  type Probe,
  type Setting,
  type Snapshot,
} from '../model/observation.js';
import { evaluate, isUnknown } from './evaluate.js';
import { eventExpressions } from './events.js';
import { expressionsOf } from './predicate.js';
import { behaviorsOf, rulesFor } from './rules.js';
import { membersOf, probeId, resourceMethods, type Scope } from './scope.js';

/** Evaluates whatever will be needed, so that the scope learns what is looked at. */
export type Needs = (scope: Scope) => void;

const PENDING = unknown('undecided', 'it was not observed');

/**
 * A read's arguments may be reads themselves, so ask again until nothing is missing. What `known`
 * has of the same state is taken into the snapshot.
 */
export function missingProbes(
  needs: Needs,
  setting: Setting,
  snapshot: Map<string, Observed>,
  known?: Snapshot,
): Probe[] {
  const missing = new Map<string, Probe>();
  needs({
    setting,
    look(probe) {
      const id = probeId(probe);
      const own = snapshot.get(id);
      if (own) return own.reading;
      // An expiry is measured otherwise after a call than before it.
      const observed = probe.kind === 'read' ? known?.get(id) : undefined;
      if (observed) snapshot.set(id, observed);
      else missing.set(id, probe);
      return observed?.reading ?? PENDING;
    },
  });
  return [...missing.values()];
}

export function needsOf(expressions: readonly Expression[]): Needs {
  return (scope) => {
    for (const expression of expressions) evaluate(expression, scope);
  };
}

/** What any rule might compare, whichever way the call goes. */
export function needsBefore(setting: Setting): Needs {
  const predicates = behaviorsOf(setting).flatMap(
    ({ preconditions = [], postconditions = [], may_refuse }) => [
      ...preconditions,
      ...postconditions,
      ...(typeof may_refuse === 'object' ? [may_refuse] : []),
    ],
  );
  return needsOfRules(setting, predicates, setting.profile.invariants);
}

/** All that was read before, and what the rules that apply add. */
export function needsAfter(setting: Setting, before: Snapshot, happened: CallResult): Needs {
  const { behaviors, invariants } = rulesFor(setting, before, happened);
  const ofRules = needsOfRules(
    setting,
    behaviors.flatMap(({ postconditions = [] }) => postconditions),
    invariants,
  );
  const ofEvents = needsOf(eventExpressions(setting));
  return (scope) => {
    for (const { probe } of before.values()) if (probe.kind === 'read') scope.look(probe);
    ofRules(scope);
    ofEvents(scope);
  };
}

function needsOfRules(
  setting: Setting,
  postconditions: Predicate[],
  invariants: Invariant[],
): Needs {
  const { expected, assertions = [] } = setting.vector;
  const predicates = [
    ...postconditions,
    ...[...(expected.state_assertions ?? []), ...assertions].map(({ predicate }) => predicate),
    ...invariants.flatMap((invariant) =>
      invariant.kind === 'predicate' ? [invariant.predicate] : [],
    ),
  ];
  const ofPredicates = needsOf([
    ...predicates.flatMap(expressionsOf),
    ...(expected.returns ? [expected.returns] : []),
  ]);
  const { supply } = resourceMethods(setting.profile);
  return (scope) => {
    ofPredicates(scope);
    if (supply) scope.look({ kind: 'read', method: supply, args: [] });
    for (const set of ['balances', 'allowances'] as const) {
      const members = membersOf(set, setting);
      const bounds = invariants.flatMap((invariant) =>
        invariant.kind === 'bounds' && invariant.resource === set
          ? expressionsOf(invariant.predicate)
          : [],
      );
      // These two look at nothing but the member.
      const others = bounds.filter(({ kind }) => kind !== 'resource_member' && kind !== 'literal');
      for (const member of isUnknown(members) ? [] : members) {
        scope.look(member);
        for (const expression of others) evaluate(expression, { ...scope, member });
      }
    }
  };
}
