import type { Argument } from '../../model/config.js';
import { isLedgerNumber } from '../../model/method.js';
import type { UserTypes } from '../../model/signature.js';
import { integerTypeOf } from '../../model/value-type.js';
import type { Fixtures } from '../../model/vector.js';
import { ITSELF } from '../../setup/parties.js';
import { plainerArguments } from '../../values/shrink.js';
import { actorOf, Formula, isCallStep, type CallStep, type Sequence } from './sequence.js';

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

function* simpler(
  { start, steps }: Sequence,
  starts: readonly Fixtures[],
  types: UserTypes,
): Generator<Sequence> {
  const last = steps.length - 1;
  for (let length = last; length > 0; length--)
    for (let at = 0; at + length <= last; at++) yield { start, steps: steps.toSpliced(at, length) };
  // Another start may already hold what the first calls arranged.
  for (const other of starts.filter((one) => one !== start))
    for (let at = last; at > 0; at--) yield { start: other, steps: steps.slice(at) };
  for (const other of starts.slice(0, starts.indexOf(start))) yield { start: other, steps };
  for (const [at, item] of steps.entries())
    if (isCallStep(item))
      for (const plainer of plainerCalls(item, types))
        yield { start, steps: steps.with(at, plainer) };
}

/** Until no run of steps can be dropped, and nothing made plainer. The starts come simplest first. */
export async function shrink(
  sequence: Sequence,
  starts: readonly Fixtures[],
  types: UserTypes,
  replay: Replay,
): Promise<Sequence> {
  for (const candidate of simpler(sequence, starts, types)) {
    const shown = await replay(candidate);
    if (shown) return shrink(shown, starts, types, replay);
  }
  return sequence;
}
