import { invokeMethod } from '../../execute/methods.js';
import { Obstacle } from '../../execute/obstacle.js';
import type { Prepared } from '../../execute/prepare.js';
import { AS_ASKED, type Signing } from '../../ledger/signing.js';
import { describeCall, spell } from '../../model/value.js';
import type { Inputs } from '../../model/vector.js';
import { describeCallResult, requireAccepted, signingOf } from '../judge-call.js';
import type { Playback } from './playback.js';

/** How the call under test is signed, and how the report says so. */
export interface Signed {
  signing: Signing;
  manner: string;
}

/** For a replay, this makes the first call. */
export async function signingFor(
  playback: Playback,
  prepared: Prepared,
  inputs: Inputs,
): Promise<Signed> {
  const { world, expectation, story } = playback;
  const { method, call } = prepared;
  const {
    actors,
    substituted_for: forged = [],
    signed_inputs: otherInputs,
    replayed,
  } = expectation.authorization;
  const signers = actors.join(' and ') || 'nobody';
  if (replayed) {
    const first = await invokeMethod(world, method, call, AS_ASKED);
    const { signatures } = requireAccepted(world, prepared, first);
    story.push(describeCallResult(world, call, `signed by ${signers}`, first));
    return { signing: { kind: 'presented', signatures }, manner: 'with the same signature again' };
  }
  if (otherInputs) {
    const other = await playback.prepare(method, { ...inputs, ...otherInputs });
    const { name, args } = other.call;
    if (spell({ kind: 'vec', items: args }) === spell({ kind: 'vec', items: call.args }))
      throw new Obstacle('not_applicable', `${call.name} cannot be signed for other inputs`);
    const { signatures } = requireAccepted(
      world,
      other,
      await world.ledger.rehearse(other.call, AS_ASKED),
    );
    const manner = `with the signature of ${signers} over ${describeCall(name, args, world.names)}`;
    return { signing: { kind: 'presented', signatures }, manner };
  }
  const manner = `signed by ${signers}${forged.length > 0 ? ` in place of ${forged.join(' and ')}` : ''}`;
  return { signing: signingOf(world, expectation), manner };
}
