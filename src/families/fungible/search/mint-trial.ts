import type { RefusedStep } from '../../../execute/obstacle.js';
import { takes } from '../../../execute/plan.js';
import type { World } from '../../../execute/world.js';
import type { Accepted } from '../../../ledger/ledger.js';
import type { CallResult } from '../../../model/call.js';
import type { ContractCall } from '../../../model/config.js';
import { fieldOf, integerOf, VOID } from '../../../model/value.js';
import { ADMIN } from '../../../model/vector.js';
import { excuseFor } from '../../../properties/refusal.js';
import { eventsNamed, HOLDER, wasAccepted } from '../../../setup/trial.js';
import type { TokenBinding } from '../binding.js';
import { balanceOf, readAmount, supplyOf } from '../readings.js';
import { tokenStateOf } from '../state.js';
import { announcedChanges } from './announced.js';
import { callWithAmount } from './trial.js';

const PAYMENTS = ['transfer', 'transfer_from', 'burn', 'burn_from'];
/** Enough to lift any price out of its rounding. */
const FAR_MORE = 10n ** 9n;
/** An i128 has 39 digits. */
const MAX_DECIMALS = 38n;

/** What one accepted call to a possible mint did. */
export interface MintTrial extends Pick<TokenBinding, 'template' | 'holder'> {
  amount: bigint;
  credited: bigint;
  /** The amounts in its `mint` events. */
  announced: bigint[];
  /** Ten to the power of the token's decimals. */
  wholeToken?: bigint;
  /** What it takes in another token. A price grows with the amount, and a flat fee does not. */
  payment: 'none' | 'zero' | 'flat' | 'price';
  /** The supply, or the sum of the balances that we know, rose. */
  createsFunds: boolean;
  /** Another holder gave it up. */
  isMoved: boolean;
  asksOnlyTheRecipient: boolean;
  /** Who had to sign. */
  signers: string;
  /** How many holders its events name, where they tell exactly what it did. */
  announcedHolders?: number;
}

type Probe = () => ReturnType<typeof callWithAmount>;

const UNPAID: Omit<MintTrial, 'template' | 'amount'> = {
  payment: 'price',
  credited: 0n,
  announced: [],
  createsFunds: false,
  isMoved: false,
  asksOnlyTheRecipient: false,
  signers: '',
};

/** Calls it on a fork with each amount until one is accepted, and else gives the first refusal. */
export async function tryMint(
  base: World,
  template: ContractCall,
  amounts: readonly bigint[],
): Promise<MintTrial | RefusedStep | undefined> {
  let refusal: RefusedStep | undefined;
  for (const amount of takes(template, '$amount') ? amounts : amounts.slice(0, 1)) {
    const world = await base.fork();
    const result = await callWithAmount(world, template, amount);
    const withFarMore: Probe = async () =>
      callWithAmount(await base.fork(), template, amount * FAR_MORE);
    if (wasAccepted(result)) {
      const payment = await paymentOf(result, template, withFarMore);
      return { template, amount, payment, ...(await effectOf(result, template, base, world)) };
    }
    if (result && (await lacksThePrice(result, withFarMore)))
      return { ...UNPAID, template, amount };
    refusal ??= result;
  }
  return refusal;
}

/** Undefined where no other token was called to pay. */
function paidIn({ innerCalls }: CallResult): bigint | undefined {
  const payments = innerCalls.filter(({ name }) => PAYMENTS.includes(name));
  if (payments.length === 0) return undefined;
  return payments.reduce((sum, { args }) => sum + (integerOf(args.at(-1) ?? VOID) ?? 0n), 0n);
}

/** Our holder has nothing to pay with, and the sum that it was asked for grows with the amount. */
async function lacksThePrice({ refusal }: RefusedStep, withFarMore: Probe): Promise<boolean> {
  const asked = paidIn(refusal);
  if (!asked || excuseFor(refusal)) return false;
  const larger = await withFarMore();
  return larger !== undefined && !wasAccepted(larger) && (paidIn(larger.refusal) ?? 0n) > asked;
}

async function paymentOf(
  result: Accepted,
  template: ContractCall,
  withFarMore: Probe,
): Promise<MintTrial['payment']> {
  const paid = paidIn(result);
  if (paid === undefined) return 'none';
  if (!takes(template, '$amount')) return 'price';
  const larger = await withFarMore();
  if (!wasAccepted(larger) || paidIn(larger) !== paid) return 'price';
  return paid === 0n ? 'zero' : 'flat';
}

async function effectOf(
  result: Accepted,
  template: ContractCall,
  before: World,
  after: World,
): Promise<Omit<MintTrial, 'template' | 'amount' | 'payment'>> {
  const gainOf = async (holder: string): Promise<bigint> =>
    ((await balanceOf(after, holder)) ?? 0n) - ((await balanceOf(before, holder)) ?? 0n);
  const actor = after.addressOf(HOLDER);
  const isForItself = !takes(template, '$actor') && (await gainOf(after.contract)) > 0n;
  const holder = takes(template, '$actor') ? undefined : isForItself ? '$self' : '$admin';
  const credited = await gainOf(
    !holder ? actor : isForItself ? after.contract : after.addressOf(ADMIN),
  );
  let isMoved = false;
  for (const other of tokenStateOf(before).premintHolders) isMoved ||= (await gainOf(other)) < 0n;
  const getter = after.setup.profile.methods.find(({ name }) => name === 'decimals');
  const decimals = credited > 0n ? await readAmount(after, getter, []) : undefined;
  return {
    holder,
    credited,
    announced: eventsNamed('mint', result, after).flatMap(
      ({ data }) => integerOf(fieldOf(data, 'amount') ?? data) ?? [],
    ),
    wholeToken:
      decimals !== undefined && decimals >= 0n && decimals <= MAX_DECIMALS
        ? 10n ** decimals
        : undefined,
    createsFunds: (credited > 0n && !isMoved) || (await fundsOf(after)) > (await fundsOf(before)),
    isMoved,
    signers: result.asked.map((request) => request.address).join(),
    announcedHolders:
      credited === 0n ? undefined : (await announcedChanges(result, before, after))?.size,
    asksOnlyTheRecipient: result.asked.every((request) => request.address === actor),
  };
}

async function fundsOf(world: World): Promise<bigint> {
  let total = (await supplyOf(world)) ?? 0n;
  for (const holder of [...world.addresses.values(), world.contract])
    total += (await balanceOf(world, holder)) ?? 0n;
  return total;
}
