// A sequence as plain data, which can pass between threads and be kept in a file.
import type { Argument } from '../../model/config.js';
import { actorNamed, type Expression } from '../../model/expression.js';
import type { Method } from '../../model/method.js';
import type { Uint32 } from '../../model/scalars.js';
import type { GivenClockMove } from '../../model/vector.js';
import type { WrongSigner } from '../../properties/demand.js';
import { Formula, isCallStep, type CallStep, type DrawnInput, type PlainStep } from './sequence.js';

export interface RouteCall {
  /** The method's id. */
  call: string;
  inputs: Record<string, Argument>;
  wrong_signer?: WrongSigner;
}

export interface DrawnRouteCall extends RouteCall {
  /** What some of the inputs were drawn as. */
  formulas?: Record<string, Expression>;
}

export interface Route<Call = DrawnRouteCall> {
  /** The place of its starting state among the search's, and of its set-up. */
  start: Uint32;
  setup: Uint32;
  steps: (Call | GivenClockMove)[];
}

/** One file of a search's corpus. */
export interface StoredRoute extends Route<RouteCall> {
  format_version: 1;
  /** The id of the profile that it was judged by. */
  profile: string;
  /** The SHA-256 of the wasm in which it reached new code. */
  wasm: string;
}

export function isRouteCall<Call extends RouteCall>(step: Call | GivenClockMove): step is Call {
  return 'call' in step;
}

function routeCallOf({ method, inputs, wrongSigner }: CallStep): DrawnRouteCall {
  const call: Required<Omit<DrawnRouteCall, 'wrong_signer'>> = {
    call: method.id,
    inputs: {},
    formulas: {},
  };
  for (const [name, input] of Object.entries(inputs)) {
    if (input instanceof Formula) call.formulas[name] = input.expression;
    else call.inputs[name] = input;
  }
  return { ...call, ...(wrongSigner && { wrong_signer: wrongSigner }) };
}

/** The only formula that a lesson has is a muxed address, which is kept as `$bob#7`. */
export function plainCallOf({ formulas = {}, ...call }: DrawnRouteCall): RouteCall {
  const muxed = Object.entries(formulas).flatMap(([name, formula]): [string, Argument][] =>
    formula.kind === 'name' ? [[name, `$${formula.name}#${formula.muxedId ?? '0'}`]] : [],
  );
  return { ...call, inputs: { ...call.inputs, ...Object.fromEntries(muxed) } };
}

function inputOf(argument: Argument): DrawnInput {
  const [, name, id] = (typeof argument === 'string' && /^\$(\w+)#(\d+)$/.exec(argument)) || [];
  if (name === undefined || id === undefined) return argument;
  return new Formula({ ...actorNamed(name), muxedId: String(BigInt.asUintN(64, BigInt(id))) });
}

export function routeStepsOf(steps: readonly PlainStep[]): Route['steps'] {
  return steps.map((step) => (isCallStep(step) ? routeCallOf(step) : step));
}

/** Without the calls to a method that is gone. */
export function stepsOf(steps: Route['steps'], methods: ReadonlyMap<string, Method>): PlainStep[] {
  return steps.flatMap((step): PlainStep[] => {
    if (!isRouteCall(step)) return [step];
    const method = methods.get(step.call);
    const inputs = Object.fromEntries(
      Object.entries(step.inputs).map(([name, input]) => [name, inputOf(input)]),
    );
    for (const [name, expression] of Object.entries(step.formulas ?? {}))
      inputs[name] = new Formula(expression);
    return method ? [{ method, inputs, wrongSigner: step.wrong_signer }] : [];
  });
}
