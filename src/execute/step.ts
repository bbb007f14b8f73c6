import type { Signing } from '../ledger/signing.js';
import type { CallResult } from '../model/call.js';
import type { Failure } from '../model/failure.js';
import { unknown, type Unknown } from '../model/reading.js';
import type { Transition } from '../model/transition.js';
import { excuseFor } from '../properties/refusal.js';
import { freedomToRefuse, invokeMethod } from './methods.js';
import { standInsOf } from './plan.js';
import type { Prepared } from './prepare.js';
import { runningCode } from './subject.js';
import { WorldView } from './view.js';
import type { World } from './world.js';

export interface StepRequest extends Prepared {
  signing: Signing;
  /** The failure that is expected, since a doubt may be about that kind. */
  failure?: Failure;
}

export interface LiveTransition extends Transition {
  /** It reads the world as it is, so the transition is judged before the next step. */
  after: WorldView;
}

/** Makes one call, and gives all that it did. */
export async function step(
  world: World,
  request: StepRequest,
  before: WorldView,
): Promise<LiveTransition> {
  const { method, call, signing, failure } = request;
  const { history: earlier } = world;
  const freedom = freedomToRefuse(world, method, call);
  await before.detach();
  const result = await invokeMethod(world, method, call, signing);
  const isRefused = result.kind === 'refused';
  return {
    before,
    // The host rolls a refused call back.
    after: isRefused ? before.again('after') : new WorldView(world, 'after'),
    call,
    signers: signersOf(signing, result),
    result,
    code: await runningCode(world),
    earlier,
    doubts: {
      standIn: standInDoubt(world, result),
      excuse: isRefused ? excuseFor(result, method) : undefined,
      freedom,
      state: world.setup.family.doubtOf(world, method, result, failure),
    },
  };
}

function signersOf(signing: Signing, { asked }: CallResult): string[] {
  if (signing.kind === 'presented') return [];
  return signing.kind === 'only' ? signing.signers : asked.map((request) => request.address);
}

function standInDoubt(world: World, { innerCalls }: CallResult): Unknown | undefined {
  const standIns = standInsOf(world.setup.plan).map((name) => world.collaborators.get(name));
  const consulted = innerCalls.find(({ contract }) => standIns.includes(contract));
  return (
    consulted &&
    unknown(
      'undecided',
      `the stand-in ${world.names.get(consulted.contract) ?? ''} was asked ${consulted.name} about this call, and the real ` +
        'contract may answer otherwise; give its `wasm` under `collaborators:` in estamora.yaml',
    )
  );
}
