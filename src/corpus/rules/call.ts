import { argumentSlot } from '../../expr/mistake.js';
import { describeSignature } from '../../model/signature.js';
import { integerTypeOf } from '../../model/value-type.js';
import { listOf, nearest, quote } from '../../model/wording.js';
import type { WrittenValue } from '../documents/expression.js';
import type { VectorDocument } from '../documents/vector.js';
import type { Path } from '../json.js';
import { atKey, error, type Problems } from '../problem.js';
import { declaredActor, type RuleContext } from './context.js';
import { valueProblems } from './expression.js';
import { contextAfter } from './given.js';
import { reference, references, unknownArgument } from './references.js';
import { listed, unique } from './uniqueness.js';

type WrittenInputs = Record<string, WrittenValue>;

function* methodsAreDeclared(
  { method, requires }: VectorDocument,
  { catalog }: RuleContext,
): Problems {
  yield* reference(catalog, 'methods', method, ['method']);
  yield* references(catalog, 'methods', requires, ['requires']);
}

function* callHasOneName(vector: VectorDocument): Problems {
  if (vector.method === undefined || vector.function === undefined) return;
  const message = 'the vector names both a method and a function';
  yield atKey(error('two-spellings', ['function'], message, 'Keep one'));
}

function* inputsMatchTheMethod(
  { inputs, authorization }: VectorDocument,
  context: RuleContext,
): Problems {
  yield* noInputIsMissing(inputs, context.method, ['inputs']);
  yield* inputsAreTyped(inputs, context.method, context, ['inputs']);
  const signed = authorization.signed_inputs ?? {};
  yield* inputsAreTyped(signed, context.method, context, ['authorization', 'signed_inputs']);
}

function* largestIsAnInteger(
  { largest_accepted: name }: VectorDocument,
  { method }: RuleContext,
): Problems {
  if (name === undefined || !method) return;
  const slot = argumentSlot(method, name);
  if (!slot) yield unknownArgument(method, name, ['largest_accepted']);
  else if (!integerTypeOf(slot.type))
    yield error('largest-accepted', ['largest_accepted'], `${slot.name} is not an integer`);
}

function* givenCallsMatchTheirMethods(
  { given = [] }: VectorDocument,
  context: RuleContext,
): Problems {
  for (const [index, step] of given.entries()) {
    if (!('call' in step)) continue;
    const method = context.catalog.methods?.get(step.call)?.value;
    yield* reference(context.catalog, 'methods', step.call, ['given', index, 'call']);
    yield* noInputIsMissing(step.inputs, method, ['given', index, 'inputs']);
    yield* inputsAreTyped(step.inputs, method, contextAfter(given.slice(0, index), context), [
      'given',
      index,
      'inputs',
    ]);
    yield* actorList(step.signers, context, ['given', index, 'signers']);
  }
}

function* noInputIsMissing(
  inputs: WrittenInputs,
  method: RuleContext['method'],
  path: Path,
): Problems {
  if (!method) return;
  const names = method.args.map(({ name }) => name);
  // A misspelt input is reported as unknown, and not a second time as missing.
  const meant = new Set(Object.keys(inputs).map((name) => nearest(name, names)));
  const missing = names.filter((name) => !meant.has(name));
  if (missing.length === 0) return;
  const message = `the inputs lack ${listOf(missing.map(quote))}`;
  yield atKey(error('missing-input', path, message, `The method is ${describeSignature(method)}`));
}

function* inputsAreTyped(
  inputs: WrittenInputs,
  method: RuleContext['method'],
  context: RuleContext,
  path: Path,
): Problems {
  for (const [name, value] of Object.entries(inputs)) {
    const slot = method ? argumentSlot(method, name) : undefined;
    if (method && !slot) yield atKey(unknownArgument(method, name, [...path, name]));
    yield* valueProblems(value, { ...context, moment: 'input' }, [...path, name], slot);
  }
}

function* actorList(names: string[] | undefined, context: RuleContext, path: Path): Problems {
  const entries = listed(names, path);
  yield* unique('actor', entries);
  for (const [name, at] of entries) yield* declaredActor(context, name, at);
}

function* signersAreDeclared({ authorization }: VectorDocument, context: RuleContext): Problems {
  for (const key of ['actors', 'substituted_for'] as const) {
    yield* actorList(authorization[key], context, ['authorization', key]);
  }
}

function* planIsCoherent({ authorization: plan, expected }: VectorDocument): Problems {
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

export const CALL_RULES: ((vector: VectorDocument, context: RuleContext) => Problems)[] = [
  methodsAreDeclared,
  callHasOneName,
  inputsMatchTheMethod,
  largestIsAnInteger,
  givenCallsMatchTheirMethods,
  signersAreDeclared,
  planIsCoherent,
];
