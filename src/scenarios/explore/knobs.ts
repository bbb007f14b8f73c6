// What a study can turn: a number in a call, how often a call is made, and the clock.
import { isRecord, type Argument } from '../../model/config.js';
import { fits, integerTypeOf, type IntegerType } from '../../model/value-type.js';
import { Formula, isCallStep, type CallStep, type PlainStep } from './sequence.js';
import { MAX_WAIT } from './waiting.js';

export interface Knob {
  /** How many turns make a nudge, by default one. */
  stride?: bigint;
  /** Undefined where it cannot be turned that far. */
  turn(steps: readonly PlainStep[], turns: bigint): PlainStep[] | undefined;
}

const MAX_NUMBERS_PER_ARGUMENT = 4;
const MAX_EARLIER_CALLS = 5;
const MAX_REPEATS = 300n;
/** A multiple of the usual units and rates. */
const STRIDE = 10n ** 9n;
const WORD = 2n ** 64n;

type Path = readonly (string | number)[];

function partsOf(argument: Argument): [string | number, Argument][] {
  if (Array.isArray(argument)) return [...argument.entries()];
  return isRecord(argument) ? Object.entries(argument) : [];
}

function numbersIn(argument: Argument): Path[] {
  if (typeof argument === 'string') return /^-?\d+$/.test(argument) ? [[]] : [];
  return partsOf(argument).flatMap(([key, part]) => numbersIn(part).map((path) => [key, ...path]));
}

function withNumber(
  argument: Argument,
  [key, ...rest]: Path,
  change: (value: bigint) => bigint,
): Argument {
  if (key === undefined)
    return typeof argument === 'string' ? String(change(BigInt(argument))) : argument;
  const parts = partsOf(argument).map(
    ([at, part]) => [at, at === key ? withNumber(part, rest, change) : part] as const,
  );
  return Array.isArray(argument) ? parts.map(([, part]) => part) : Object.fromEntries(parts);
}

/** The copy's differences wrap around at a word, so a number that is far out of place is taken as one. */
function wrapped(value: bigint, type: IntegerType | undefined): bigint {
  if (type === undefined || (fits(value, type) && value > -(2n ** 32n))) return value;
  const bits = type === 'u32' || type === 'i32' ? 32 : 64;
  const unsigned = BigInt.asUintN(bits, value);
  return fits(unsigned, type) ? unsigned : BigInt.asIntN(bits, value);
}

function numberKnobs(at: number, { method, inputs }: CallStep): Knob[] {
  return method.args.flatMap(({ name, type }) => {
    const input = inputs[name] ?? null;
    const scalar = integerTypeOf(type);
    const isText = type.kind === 'prim' && !scalar;
    const paths = input instanceof Formula || isText ? [] : numbersIn(input);
    const units = scalar && fits(WORD, scalar) ? [1n, WORD] : [1n];
    return paths.slice(0, MAX_NUMBERS_PER_ARGUMENT).flatMap((path) =>
      units.map((unit): Knob => ({
        turn(steps, turns) {
          const step = steps[at];
          const given =
            step && isCallStep(step) && step.method === method ? step.inputs[name] : undefined;
          if (!step || !isCallStep(step) || given === undefined || given instanceof Formula)
            return undefined;
          const change = (value: bigint): bigint =>
            unit === 1n ? wrapped(value + turns, scalar) : value + turns * unit;
          const turned = withNumber(given, path, change);
          if (scalar && typeof turned === 'string' && !fits(BigInt(turned), scalar))
            return undefined;
          return steps.with(at, { ...step, inputs: { ...step.inputs, [name]: turned } });
        },
      })),
    );
  });
}

/** The numbers of the last call, and a wait before it. */
export function knobsOfCall(at: number, call: CallStep, sequence: number): Knob[] {
  const wait: Knob = {
    turn: (steps, turns) =>
      turns > 0n && turns <= MAX_WAIT
        ? steps.toSpliced(-1, 0, { advance_to: sequence + Number(turns) })
        : undefined,
  };
  return [...numberKnobs(at, call), wait];
}

/** A quotient, such as the whole tokens in an amount, does not move with a nudge of one. */
export function coarseKnobsOf(at: number, call: CallStep): Knob[] {
  return numberKnobs(at, call).map((knob) => ({ ...knob, stride: STRIDE }));
}

/** The latest call of each method that changes something. */
function latestIn(steps: readonly PlainStep[]): { step: CallStep; at: number }[] {
  const latest = new Map(
    steps.flatMap((step, at) =>
      isCallStep(step) && step.method.mutability === 'mutating'
        ? [[step.method, { step, at }] as const]
        : [],
    ),
  );
  return [...latest.values()].sort((a, b) => b.at - a.at).slice(0, MAX_EARLIER_CALLS);
}

export function knobsOfEarlierCalls(steps: readonly PlainStep[]): Knob[] {
  return latestIn(steps.slice(0, -1)).flatMap(({ at, step }) => numberKnobs(at, step));
}

/** Each call made again and again before the last. */
export function knobsOfRepeats(steps: readonly PlainStep[]): Knob[] {
  return latestIn(steps).map(({ step }): Knob => ({
    turn: (all, turns) =>
      turns > 0n && turns <= MAX_REPEATS
        ? all.toSpliced(-1, 0, ...Array<CallStep>(Number(turns)).fill(step))
        : undefined,
  }));
}
