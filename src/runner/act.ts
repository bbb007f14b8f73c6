import { freedomToRefuse, invokeMethod } from '../fixture/methods.js';
import { Obstacle } from '../fixture/obstacle.js';
import { ADMIN } from '../fixture/plan.js';
import type { World } from '../fixture/world.js';
import { describeRefusal, excuseFor } from '../judge/refusal.js';
import { isWronglySigned } from '../judge/rules.js';
import { AS_ASKED, type Accepted, type SignedInvocation, type Signing } from '../ledger/ledger.js';
import type { Call, Invocation } from '../model/invocation.js';
import type { Setting } from '../model/observation.js';
import { describeCall, spell } from '../model/value.js';
import { prepare, type Prepared } from './setting.js';

/** How the call under test is signed, and how the report says so. */
export interface Signed {
  signing: Signing;
  manner: string;
}

/** For a replay, this makes the first call. */
export async function signingFor(
  world: World,
  { setting, call }: Prepared,
  story: string[],
): Promise<Signed> {
  const { vector, method } = setting;
  const {
    actors,
    expected,
    substituted_for: forged = [],
    signed_inputs: otherInputs,
    replayed,
  } = vector.authorization;
  const signers = actors.join(' and ') || 'nobody';
  if (replayed) {
    const first = await invokeMethod(world, method, call, AS_ASKED);
    const { signatures } = accepted(world, first, call, setting);
    story.push(describeInvocation(call, `signed by ${signers}`, first, setting));
    return { signing: { kind: 'presented', signatures }, manner: 'with the same signature again' };
  }
  if (otherInputs) {
    const other = (await prepare(world, vector, method, { ...vector.inputs, ...otherInputs })).call;
    if (spell({ kind: 'vec', items: other.args }) === spell({ kind: 'vec', items: call.args }))
      throw new Obstacle('not_applicable', `${call.name} cannot be signed for other inputs`);
    const { signatures } = accepted(
      world,
      await world.ledger.rehearse(other, AS_ASKED),
      other,
      setting,
    );
    const manner = `with the signature of ${signers} over ${describeCall(other.name, other.args, setting.names)}`;
    return { signing: { kind: 'presented', signatures }, manner };
  }
  const manner = `signed by ${signers}${forged.length > 0 ? ` in place of ${forged.join(' and ')}` : ''}`;
  // A rightly signed call must not be refused for a co-signer's sake: who was asked is judged apart.
  const isWithheld =
    isWronglySigned(setting) ||
    (method.found_by_setup ? !actors.includes(ADMIN) : expected === 'rejected');
  return { signing: isWithheld ? only(world, actors, forged) : AS_ASKED, manner };
}

export function only(
  world: World,
  signers: readonly string[],
  forged: readonly string[] = [],
): Signing {
  const addressOf = (name: string): string => world.addressOf(name);
  return { kind: 'only', signers: signers.map(addressOf), forged: forged.map(addressOf) };
}

export async function act(
  world: World,
  { setting, call }: Prepared,
  signing: Signing,
): Promise<Invocation> {
  const { vector, method } = setting;
  const result = await invokeMethod(world, method, call, signing);
  if (result.kind === 'returned')
    return method.found_by_setup ? askedAsAdmin(result, setting) : result;
  if (
    vector.expected.outcome === 'success' &&
    freedomToRefuse(world, method, call) &&
    !excuseFor(result)
  )
    accepted(world, result, call, setting);
  // A missing or wrong signature counts only if the same call succeeds when properly signed.
  if (isWronglySigned(setting) && vector.expected.outcome === 'failure') {
    accepted(world, await world.ledger.rehearse(call, AS_ASKED), call, setting);
  }
  return result;
}

/** The actor `admin` stands for whichever authority the contract has. */
function askedAsAdmin(result: Accepted, { vector, actors }: Setting): Invocation {
  const own = vector.fixtures.actors.map(({ name }) => actors.get(name));
  const admin = actors.get(ADMIN) ?? '';
  return {
    ...result,
    asked: result.asked.map((request) =>
      own.includes(request.address) ? request : { ...request, address: admin },
    ),
  };
}

/** For a call that the vector depends on but does not judge. */
export function accepted(
  world: World,
  result: SignedInvocation,
  call: Call,
  setting: Setting,
): Accepted {
  if (result.kind === 'returned') return result;
  const shown = describeCall(call.name, call.args, setting.names);
  const excuse = excuseFor(result);
  if (excuse) throw new Obstacle('undecided', `${excuse}: in ${shown}`);
  const reason = `${shown}, properly signed, was refused with ${describeRefusal(result, setting.errorNames)}`;
  const { method } = setting;
  const freedom = freedomToRefuse(world, method, call);
  throw freedom
    ? new Obstacle('not_applicable', `${freedom}: ${reason}`)
    : new Obstacle('undecided', `${method.name} is in the way: ${reason}`, method.name);
}

export function describeInvocation(
  call: Call,
  manner: string,
  result: Invocation,
  { names, errorNames }: Setting,
): string {
  const ending =
    result.kind === 'returned' ? 'accepted' : `refused with ${describeRefusal(result, errorNames)}`;
  return `${describeCall(call.name, call.args, names)}${manner && `, ${manner}`}: ${ending}`;
}
