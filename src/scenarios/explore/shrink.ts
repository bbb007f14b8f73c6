import { isDeepStrictEqual } from 'node:util';
import type { Argument } from '../../model/config.js';
import { isLedgerNumber } from '../../model/method.js';
import type { UserTypes } from '../../model/signature.js';
import { integerTypeOf } from '../../model/value-type.js';
import { ITSELF } from '../../setup/parties.js';
import { plainerArguments } from '../../values/shrink.js';
import { actorOf, Formula, isCallStep, type CallStep, type Sequence } from './sequence.js';

const MAX_SHORT = 6;

/** Gives the part of a sequence that shows the defect, or nothing where it does not. */
export type Replay = (sequence: Sequence) => Promise<Sequence | undefined>;

function* plainerCalls(call: CallStep, types: UserTypes): Generator<CallStep> {
  const { method, inputs, wrongSigner } = call;
  const namesItself = Object.values(inputs).some((input) => actorOf(input) === ITSELF);
  if (wrongSigner && !namesItself) yield { method, inputs };
  const values: Record<string, Argument> = {};
  for (const arg of method.args.filter((each) => !isLedgerNumber(each))) {
    const input = inputs[arg.name] ?? null;
    const actor = actorOf(input);
    if (!(input instanceof Formula)) values[arg.name] = input;
    else if (actor !== undefined) yield { ...call, inputs: { ...inputs, [arg.name]: `$${actor}` } };
    // Any plain integer is plainer than a formula.
    else if (integerTypeOf(arg.type)) values[arg.name] = null;
  }
  for (const plainer of plainerArguments(values, method.args, types)) {
    const changed = Object.entries(plainer).filter(([name, value]) => value !== values[name]);
    yield { ...call, inputs: { ...inputs, ...Object.fromEntries(changed) } };
  }
}

/** Each run of a short sequence, and of a long one its halves, quarters and so on. */
function* runsOf(count: number): Generator<[at: number, length: number]> {
  const isShort = count <= MAX_SHORT;
  for (let length = count; length > 0; length = isShort ? length - 1 : Math.floor(length / 2))
    for (let at = 0; at + length <= count; at += isShort ? 1 : length) yield [at, length];
}

function* simpler(
  { start, steps }: Sequence,
  starts: number,
  types: UserTypes,
): Generator<Sequence> {
  const last = steps.length - 1;
  for (const [at, length] of runsOf(last)) {
    // Among repeats of one call, it is all the same which go.
    const isLikeTheLast =
      at >= length &&
      steps.slice(at - length, at + length).every((step) => isDeepStrictEqual(step, steps[at]));
    if (!isLikeTheLast) yield { start, steps: steps.toSpliced(at, length) };
  }
  // Another start may already hold what the first calls arranged.
  for (let other = 0; other < starts && last <= MAX_SHORT; other++)
    for (let at = last; at > 0 && other !== start; at--)
      yield { start: other, steps: steps.slice(at) };
  for (let other = 0; other < start; other++) yield { start: other, steps };
  for (const [at, item] of steps.entries())
    if (isCallStep(item) && (last <= MAX_SHORT || at === last))
      for (const plainer of plainerCalls(item, types))
        yield { start, steps: steps.with(at, plainer) };
}

/** Until no run of steps can be dropped, and nothing made plainer. The starts come simplest first. */
export async function shrink(
  sequence: Sequence,
  starts: number,
  types: UserTypes,
  replay: Replay,
  isOver: () => boolean,
): Promise<Sequence> {
  for (const candidate of simpler(sequence, starts, types)) {
    if (isOver()) break;
    const shown = await replay(candidate);
    if (shown) return shrink(shown, starts, types, replay, isOver);
  }
  return sequence;
}
