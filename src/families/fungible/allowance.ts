import { tokenMethodsIn } from '../../corpus/token-methods.js';
import { callOf, invokeMethod, readMethod } from '../../execute/methods.js';
import { Obstacle, obstacleOf, RefusedStep } from '../../execute/obstacle.js';
import type { World } from '../../execute/world.js';
import { AS_ASKED } from '../../ledger/signing.js';
import type { Call } from '../../model/call.js';
import { isUnknown, type Query } from '../../model/reading.js';
import {
  address,
  describeCall,
  describeValue,
  integer,
  integerOf,
  spell,
  VOID,
  type Value,
} from '../../model/value.js';
import type { FixtureAllowance, Fixtures } from '../../model/vector.js';
import { excuseFor } from '../../properties/refusal.js';
import { bisect } from '../../setup/largest.js';
import { tokenStateOf } from './state.js';

/**
 * Approves an allowance of the fixture, and reads it back. Where its expiry is refused, the latest
 * that is accepted serves, so that this one fault does not keep every spend from being judged.
 */
export async function grant(
  world: World,
  { from, spender, amount, live_until_ledger: wanted }: Required<FixtureAllowance>,
): Promise<void> {
  const { approve, allowance } = tokenMethodsIn(world.setup.profile.methods);
  if (!approve || !allowance)
    throw new Obstacle('undecided', 'the profile has no approve and allowance methods');
  const pair = [address(world.addressOf(from)), address(world.addressOf(spender))];
  const until = (expiry: bigint | number): Call => {
    const call = callOf(world, approve, [...pair, integer(BigInt(amount)), integer(expiry, 'u32')]);
    if (isUnknown(call)) throw obstacleOf(call);
    return call;
  };

  const result = await invokeMethod(world, approve, until(wanted), AS_ASKED);
  if (result.kind === 'refused') {
    if (from === spender && !excuseFor(result))
      throw new Obstacle('not_applicable', 'the contract may refuse a holder as its own spender');
    const accepts = async (expiry: bigint): Promise<boolean> =>
      (await world.ledger.rehearse(until(expiry), AS_ASKED)).kind === 'returned';
    const soonest = BigInt(world.sequence + 1);
    if (excuseFor(result) || soonest >= wanted || !(await accepts(soonest))) {
      const step = describeCall(approve.name, until(wanted).args, world.names);
      const { message } = new RefusedStep(step, result, world.setup.target.interface.errors);
      throw new Obstacle('undecided', `an allowance cannot be given: ${message}`, approve.name);
    }
    const expiry = Number(await bisect(soonest, BigInt(wanted), accepts));
    await invokeMethod(world, approve, until(expiry), AS_ASKED);
    tokenStateOf(world).shortened = [...tokenStateOf(world).shortened, { expiry, wanted }];
    world.keepEmbedded();
  }

  const reading = await readMethod(world, allowance, pair);
  if (reading.kind === 'unknown') throw obstacleOf(reading);
  if (integerOf(reading) === BigInt(amount)) return;
  const read = describeCall(allowance.name, pair, world.names);
  throw new Obstacle(
    'undecided',
    `an allowance cannot be given: ${read} reads ${describeValue(reading)}, not ${amount}`,
    approve.name,
  );
}

export function describeAllowance(
  world: World,
  { from, spender, amount, live_until_ledger: stated }: Required<FixtureAllowance>,
): string {
  const expiry =
    tokenStateOf(world).shortened.find(({ wanted }) => wanted === stated)?.expiry ?? stated;
  return `${spender} may spend ${amount} from ${from} through ledger ${expiry}`;
}

export function requireLasting(world: World, sequence: number): void {
  if (
    tokenStateOf(world).shortened.some(
      ({ expiry, wanted }) => expiry < sequence && sequence <= wanted,
    )
  )
    throw new Obstacle('undecided', `an allowance cannot last until ledger ${sequence}`, 'approve');
}

export function withExpiries(fixtures: Fixtures, rewrite: (sequence: number) => number): Fixtures {
  const allowances = fixtures.allowances?.map((item) =>
    item.live_until_ledger === undefined
      ? item
      : { ...item, live_until_ledger: rewrite(item.live_until_ledger) },
  );
  return { ...fixtures, allowances };
}

export function noteApproval(world: World, { args }: Call): void {
  const state = tokenStateOf(world);
  state.approved = new Map(state.approved).set(allowanceId(args), integerOf(args[3] ?? VOID) ?? 0n);
}

export function approvedExpiryOf(world: World, { getter, args }: Query): bigint | undefined {
  const { allowance } = tokenMethodsIn(world.setup.profile.methods);
  const isAllowance = getter.contract === world.contract && getter.name === allowance?.name;
  return isAllowance ? tokenStateOf(world).approved.get(allowanceId(args)) : undefined;
}

/** From the holder and the spender, which lead the arguments of `approve` and `allowance`. */
function allowanceId([from = VOID, spender = VOID]: readonly Value[]): string {
  return `${spell(from)} ${spell(spender)}`;
}
