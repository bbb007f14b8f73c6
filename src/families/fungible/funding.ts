import { ArgumentError } from '../../contract/arguments.js';
import { tokenMethodsIn } from '../../corpus/token-methods.js';
import { callOf } from '../../execute/methods.js';
import { RefusedStep } from '../../execute/obstacle.js';
import { isCall, isTransfer } from '../../execute/plan.js';
import type { Setup, World } from '../../execute/world.js';
import { EmbeddedLedger } from '../../ledger/embedded/embedded-ledger.js';
import type { Funding } from '../../model/config.js';
import type { Method } from '../../model/method.js';
import { isUnknown } from '../../model/reading.js';
import { INTEGER_RANGES } from '../../model/value-type.js';
import { address, integer, integerOf, type Value } from '../../model/value.js';
import { tokenStateOf } from './state.js';
import { writeAmount } from './written-entry.js';

/** Past this, a fixture is about a type's limits, which a token's own policy may put out of reach. */
export const ORDINARY_AMOUNT = 2n ** 53n;

/** Throws the RefusedStep of a call. Gives false where there is no way even to try. */
export async function fund(
  world: World,
  funding: Funding,
  holder: string,
  amount: bigint,
): Promise<boolean> {
  if (funding === 'write') return writeBalance(world, holder, amount);
  const step = isCall(funding)
    ? funding
    : { call: 'transfer', args: [funding.transfer_from, '$actor', '$amount'] };
  try {
    await world.perform(step, { $actor: address(holder), $amount: integer(amount) });
    tokenStateOf(world).isSupplyUnset = false;
    return true;
  } catch (error) {
    // The amount does not fit the type that the function takes.
    if (error instanceof ArgumentError) return false;
    throw error;
  }
}

/** As `fund`, but gives the refusal in place of throwing it. */
export function tryFunding(...args: Parameters<typeof fund>): Promise<boolean | RefusedStep> {
  return fund(...args).catch((error: unknown) => {
    if (error instanceof RefusedStep) return error;
    throw error;
  });
}

/** The method whose own failure would explain why this funding went wrong. */
export function funderOf(funding: Funding, { profile }: Setup): string | undefined {
  if (isTransfer(funding)) return 'transfer';
  return isCall(funding) ? 'mint' : tokenMethodsIn(profile.methods).balance?.name;
}

async function writeBalance(world: World, holder: string, amount: bigint): Promise<boolean> {
  const { ledger, setup } = world;
  const state = tokenStateOf(world);
  const { balance, supply, transfer } = tokenMethodsIn(setup.profile.methods);
  if (!(ledger instanceof EmbeddedLedger)) return false;
  const write = async (
    getter: Method | undefined,
    args: Value[],
    value: bigint,
  ): Promise<boolean> => {
    const call = getter && callOf(world, getter, args);
    return (
      call !== undefined &&
      !isUnknown(call) &&
      writeAmount(ledger, call, value, setup.target.interface)
    );
  };
  const total = await recordedSupply(world, supply);
  if (total !== undefined && total + amount > INTEGER_RANGES.i128.max) return false;

  const owner = address(holder);
  // A transfer or a burn of nothing often makes the contract create the entry, in its own shape.
  const touch = async (method: Method | undefined, parties: Value[]): Promise<void> => {
    const call = method && callOf(world, method, [...parties, integer(0)]);
    if (call && !isUnknown(call)) await ledger.invoke(call, { kind: 'asked' });
  };
  const writeHolding = (): Promise<boolean> => write(balance, [owner], amount);
  if (!(await writeHolding())) {
    await touch(transfer, [owner, owner]);
    if (!(await writeHolding())) return false;
  }
  const raiseSupply = async (to: bigint): Promise<boolean> => {
    if ((await recordedSupply(world, supply)) === to || (await write(supply, [], to))) return true;
    await touch(
      setup.profile.methods.find(({ name }) => name === 'burn'),
      [owner],
    );
    return write(supply, [], to);
  };
  const raised = total !== undefined && (await raiseSupply(total + amount));
  state.written = {
    supplyRaised: raised && state.written?.supplyRaised !== false,
    isExtreme: amount > ORDINARY_AMOUNT || state.written?.isExtreme === true,
  };
  return true;
}

async function recordedSupply(
  world: World,
  supply: Method | undefined,
): Promise<bigint | undefined> {
  const call = supply && callOf(world, supply, []);
  const result = call && !isUnknown(call) ? await world.ledger.read(call) : undefined;
  return result?.kind === 'returned' ? integerOf(result.value) : undefined;
}
