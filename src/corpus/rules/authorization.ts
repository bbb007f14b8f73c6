import { describeType, isAddressType } from '../../model/value-type.js';
import type { Catalog } from '../bundle.js';
import type { WrittenAuthorizationRule } from '../documents/authorization.js';
import { error, type Problems } from '../problem.js';
import { parameterNamed, methodsOf, reference, references, unknownArgument } from './references.js';
import { listed, unique } from './uniqueness.js';

const COVERED = ['coverage', 'arguments'];

function* referencesResolve(rule: WrittenAuthorizationRule, catalog: Catalog): Problems {
  yield* references(catalog, 'methods', rule.methods, ['methods']);
  for (const key of ['unauthorized', 'wrong_actor'] as const) {
    const response = rule[key];
    if (response.kind === 'fail') {
      yield* reference(catalog, 'failures', response.failure, [key, 'failure']);
    }
  }
}

function* actorIsAnAddress(
  { actor, methods }: WrittenAuthorizationRule,
  catalog: Catalog,
): Problems {
  if (actor.kind !== 'argument') return;
  for (const key of ['argument', 'or'] as const) {
    const [name, path] = [actor[key], ['actor', key]];
    if (name === undefined) continue;
    for (const method of methodsOf(catalog, methods)) {
      const type = parameterNamed(method, name)?.type;
      if (type === undefined) {
        yield unknownArgument(method, name, path);
      } else if (!isAddressType(type)) {
        const message = `argument "${name}" of ${method.name} is ${describeType(type)}, and cannot sign`;
        yield error('type-mismatch', path, message, 'Name an address');
      }
    }
  }
}

function* coveredArgumentsExist(rule: WrittenAuthorizationRule, catalog: Catalog): Problems {
  const covered = listed(rule.coverage.arguments, COVERED);
  yield* unique('argument', covered);
  for (const method of methodsOf(catalog, rule.methods)) {
    for (const [name, path] of covered) {
      if (!parameterNamed(method, name)) yield unknownArgument(method, name, path);
    }
  }
}

function* coverageSuitsTheActor({ actor, coverage }: WrittenAuthorizationRule): Problems {
  const isEmpty = coverage.arguments.length === 0;
  if (actor.kind !== 'argument' && !isEmpty) {
    const message = `a rule whose actor is ${actor.kind} covers no arguments`;
    yield error(
      'authorization-coverage',
      COVERED,
      message,
      'Write mode: at_most and arguments: []',
    );
  } else if (coverage.mode === 'exact' && isEmpty) {
    const message = 'exact coverage needs at least one argument';
    yield error('authorization-coverage', COVERED, message, 'List them, or write mode: at_most');
  }
}

function* replayNeedsASigner({ actor, replay_sensitive }: WrittenAuthorizationRule): Problems {
  if (actor.kind !== 'none' || !replay_sensitive) return;
  const message = 'where nobody signs, there is no signature to replay';
  yield error('authorization-replay', ['replay_sensitive'], message, 'Write false');
}

export const AUTHORIZATION_RULES: ((
  rule: WrittenAuthorizationRule,
  catalog: Catalog,
) => Problems)[] = [
  referencesResolve,
  actorIsAnAddress,
  coveredArgumentsExist,
  coverageSuitsTheActor,
  replayNeedsASigner,
];
