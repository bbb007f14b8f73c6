import { isLedgerNumber } from '../model/method.js';
import { integerTypeOf } from '../model/value-type.js';
import type { Fixtures } from '../model/vector.js';
import { actor, actorOf, isCallMove, literal, type CallMove, type Sequence } from './move.js';
import { ITSELF } from './starts.js';

/** Gives the part of a sequence that shows the defect, or nothing where it does not. */
export type Replay = (sequence: Sequence) => Promise<Sequence | undefined>;

const PLAIN_AMOUNT = literal(100);

function* plainerCalls(move: CallMove): Generator<CallMove> {
  const { method, inputs, wrongSigner } = move;
  const namesItself = Object.values(inputs).some((input) => actorOf(input) === ITSELF);
  if (wrongSigner && !namesItself) yield { method, inputs };
  for (const arg of method.args) {
    const input = inputs[arg.name];
    if (input?.kind === 'actor' && input.muxed_id !== undefined)
      yield { ...move, inputs: { ...inputs, [arg.name]: actor(input.ref) } };
    if (integerTypeOf(arg.type) && !isLedgerNumber(arg) && input !== PLAIN_AMOUNT)
      yield { ...move, inputs: { ...inputs, [arg.name]: PLAIN_AMOUNT } };
  }
}

function* simpler({ start, moves }: Sequence, starts: readonly Fixtures[]): Generator<Sequence> {
  const last = moves.length - 1;
  for (let length = last; length > 0; length--)
    for (let at = 0; at + length <= last; at++) yield { start, moves: moves.toSpliced(at, length) };
  // Another start may already hold what the first calls arranged.
  for (const other of starts.filter((one) => one !== start))
    for (let at = last; at > 0; at--) yield { start: other, moves: moves.slice(at) };
  for (const other of starts.slice(0, starts.indexOf(start))) yield { start: other, moves };
  for (const [at, move] of moves.entries())
    if (isCallMove(move))
      for (const plainer of plainerCalls(move)) yield { start, moves: moves.with(at, plainer) };
}

/** Until no run of moves can be dropped, and nothing made plainer. The starts come simplest first. */
export async function shrink(
  sequence: Sequence,
  starts: readonly Fixtures[],
  replay: Replay,
): Promise<Sequence> {
  for (const candidate of simpler(sequence, starts)) {
    const shown = await replay(candidate);
    if (shown) return shrink(shown, starts, replay);
  }
  return sequence;
}
