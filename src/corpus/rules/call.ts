import type { Expression } from '../../model/expression.js';
import type { Method } from '../../model/method.js';
import { integerTypeOf } from '../../model/value-type.js';
import type { Vector } from '../../model/vector.js';
import type { Path } from '../json.js';
import { atKey, error } from '../problem.js';
import type { Problems } from '../problem.js';
import { listOf, nearest, quote } from '../wording.js';
import { argumentSlot, expressionProblems, signatureOf } from './expression.js';
import { reference, references, unknownArgument } from './references.js';
import { declaredActor } from './scope.js';
import type { Scope } from './scope.js';
import { listed, unique } from './uniqueness.js';

type Inputs = Record<string, Expression>;

function* methodsAreDeclared({ method, requires }: Vector, { catalog }: Scope): Problems {
  yield* reference(catalog, 'methods', method, ['method']);
  yield* references(catalog, 'methods', requires, ['requires']);
}

function* inputsMatchTheMethod({ inputs, authorization }: Vector, scope: Scope): Problems {
  yield* noInputIsMissing(inputs, scope.method, ['inputs']);
  yield* inputsAreTyped(inputs, scope.method, scope, ['inputs']);
  const signed = authorization.signed_inputs ?? {};
  yield* inputsAreTyped(signed, scope.method, scope, ['authorization', 'signed_inputs']);
}

function* largestIsAnInteger({ largest_accepted: name }: Vector, { method }: Scope): Problems {
  if (name === undefined || method === undefined) return;
  const slot = argumentSlot(method, name);
  if (!slot) yield unknownArgument(method, name, ['largest_accepted']);
  else if (!integerTypeOf(slot.type))
    yield error('largest-accepted', ['largest_accepted'], `${slot.name} is not an integer`);
}

function* givenCallsMatchTheirMethods({ given = [] }: Vector, scope: Scope): Problems {
  for (const [index, step] of given.entries()) {
    if (!('call' in step)) continue;
    const method = scope.catalog.methods?.get(step.call)?.value;
    yield* reference(scope.catalog, 'methods', step.call, ['given', index, 'call']);
    yield* noInputIsMissing(step.inputs, method, ['given', index, 'inputs']);
    yield* inputsAreTyped(step.inputs, method, scope, ['given', index, 'inputs']);
    yield* actorList(step.signers, scope, ['given', index, 'signers']);
  }
}

function* noInputIsMissing(inputs: Inputs, method: Method | undefined, path: Path): Problems {
  if (method === undefined) return;
  const names = method.args.map(({ name }) => name);
  // A misspelt input is reported as unknown, and not a second time as missing.
  const meant = new Set(Object.keys(inputs).map((name) => nearest(name, names)));
  const missing = names.filter((name) => !meant.has(name));
  if (missing.length === 0) return;
  const message = `the inputs lack ${listOf(missing.map(quote))}`;
  yield atKey(error('missing-input', path, message, `The method is ${signatureOf(method)}`));
}

function* inputsAreTyped(
  inputs: Inputs,
  method: Method | undefined,
  scope: Scope,
  path: Path,
): Problems {
  for (const [name, value] of Object.entries(inputs)) {
    const slot = method && argumentSlot(method, name);
    if (method && !slot) yield atKey(unknownArgument(method, name, [...path, name]));
    yield* expressionProblems(value, { ...scope, isInput: true }, [...path, name], slot);
  }
}

function* actorList(names: string[] | undefined, scope: Scope, path: Path): Problems {
  const entries = listed(names, path);
  yield* unique('actor', entries);
  for (const [name, at] of entries) yield* declaredActor(scope, name, at);
}

function* signersAreDeclared({ authorization }: Vector, scope: Scope): Problems {
  for (const key of ['actors', 'substituted_for'] as const) {
    yield* actorList(authorization[key], scope, ['authorization', key]);
  }
}

function* planIsCoherent({ authorization: plan, expected }: Vector): Problems {
  const [signer] = plan.actors;
  const refuse = (steps: Path, message: string, fix: string): Problems => [
    error('authorization-plan', ['authorization', ...steps], message, fix),
  ];
  if (plan.expected === 'not_required' && signer !== undefined) {
    const fix = 'Write actors: [], or expect accepted';
    yield* refuse(['actors'], 'authorization is not_required, yet somebody signs', fix);
  }
  if (plan.expected === 'rejected' && expected.outcome === 'success') {
    const fix = 'Expect accepted, or the outcome failure';
    yield* refuse(['expected'], 'authorization is rejected, yet the call must succeed', fix);
  }
  const usesSignature = {
    substituted_for: (plan.substituted_for ?? []).length > 0,
    signed_inputs: plan.signed_inputs !== undefined,
    replayed: plan.replayed === true,
  };
  for (const [key, isUsed] of Object.entries(usesSignature)) {
    if (isUsed && signer === undefined) {
      yield* refuse([key], `${key} needs a signature, but nobody signs`, 'Name a signer in actors');
    }
  }
  for (const [name, steps] of listed(plan.substituted_for, ['substituted_for'])) {
    if (name === signer) {
      const fix = 'Put the actor who signs in their place first in actors';
      yield* refuse(steps, `"${name}" would be substituted by their own signature`, fix);
    }
  }
}

export const CALL_RULES: ((vector: Vector, scope: Scope) => Problems)[] = [
  methodsAreDeclared,
  inputsMatchTheMethod,
  largestIsAnInteger,
  givenCallsMatchTheirMethods,
  signersAreDeclared,
  planIsCoherent,
];
