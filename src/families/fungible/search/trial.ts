import { encodeArguments } from '../../../contract/arguments.js';
import { tokenMethodsIn } from '../../../corpus/token-methods.js';
import { callOf } from '../../../execute/methods.js';
import { catchRefusal, type RefusedStep } from '../../../execute/obstacle.js';
import type { World } from '../../../execute/world.js';
import type { Argument, ContractCall, Funding } from '../../../model/config.js';
import { isLedgerNumber, type Method } from '../../../model/method.js';
import { isUnknown } from '../../../model/reading.js';
import { integerTypeOf, isAddressType } from '../../../model/value-type.js';
import { address, integer } from '../../../model/value.js';
import { guessArguments, PLAIN } from '../../../setup/styles.js';
import { HOLDER, RECIPIENT, tryCall } from '../../../setup/trial.js';
import { isFullyDeclared } from '../../../values/generate.js';
import { fund, tryFunding } from '../funding.js';
import { balanceOf } from '../readings.js';

export const TRIAL_AMOUNT = 1000n;

export function callWithAmount(
  world: World,
  template: ContractCall,
  amount: bigint,
): ReturnType<typeof tryCall> {
  return tryCall(world, template, {
    $actor: address(world.addressOf(HOLDER)),
    $amount: integer(amount),
  });
}

/** A fork in which the holder has the trial amount, as far as set-up can give it. */
export async function withFunds(
  base: World,
  funding: Funding = base.setup.plan.fund ?? 'write',
): Promise<World> {
  const world = await base.fork();
  await tryFunding(world, funding, world.addressOf(HOLDER), TRIAL_AMOUNT);
  return world;
}

export interface Exercise {
  funded: boolean;
  /** Accepted, whatever it then did: a broken token has to reach the vectors. */
  transferred: boolean;
  refusals: RefusedStep[];
}

/** Funds a holder, and makes the plainest call to each of the profile's methods. */
export async function exercise(base: World, funding: Funding | undefined): Promise<Exercise> {
  const { profile } = base.setup;
  const { balance, transfer, approve } = tokenMethodsIn(profile.methods);
  const world = await base.fork();
  const holder = world.addressOf(HOLDER);
  if (balance && !('kind' in callOf(world, balance, [address(holder)]))) {
    const refused =
      funding && (await catchRefusal(() => fund(world, funding, holder, TRIAL_AMOUNT)));
    if ((await balanceOf(world, holder)) !== TRIAL_AMOUNT) {
      const unread = await plainCall(world, balance);
      return { funded: false, transferred: false, refusals: [refused ?? unread ?? []].flat() };
    }
  } else {
    return { funded: true, transferred: true, refusals: [] };
  }
  if (!transfer) return { funded: true, transferred: true, refusals: [] };

  // A token that cannot even read an unknown address is broken, and the vectors are to say so.
  const recipient = world.addressOf(RECIPIENT);
  if (funding && (await balanceOf(world, recipient)) === undefined) {
    await catchRefusal(() => fund(world, funding, recipient, 1n));
  }
  const ofTransfer = await plainCall(await world.fork(), transfer);
  if (ofTransfer) return { funded: true, transferred: false, refusals: [ofTransfer] };
  const refusals = approve ? [await plainCall(world, approve)] : [];
  for (const method of profile.methods.filter(
    (item) => item !== transfer && item !== approve && !item.found_by_setup,
  )) {
    refusals.push(await plainCall(await world.fork(), method));
  }
  return {
    funded: true,
    transferred: true,
    refusals: refusals.filter((refusal) => refusal !== undefined),
  };
}

async function plainCall(world: World, method: Method): Promise<RefusedStep | undefined> {
  const { types } = world.setup.target.interface;
  const plain = method.args.flatMap((parameter, i): [string, Argument][] => {
    const { name, type } = parameter;
    const isHolder = name === 'from' || (i === 0 && name !== 'spender');
    if (isAddressType(type)) return [[name, `$${isHolder ? HOLDER : RECIPIENT}`]];
    if (isLedgerNumber(parameter)) return [[name, world.sequence + 1000]];
    return integerTypeOf(type) ? [[name, 100]] : [];
  });
  if (!method.args.every(({ type }) => isFullyDeclared(type, types))) return undefined;
  const given = guessArguments(method.args, { types, style: PLAIN }, Object.fromEntries(plain));
  const call = callOf(
    world,
    method,
    encodeArguments(method.args, given, { types, variables: world.variables() }),
  );
  return isUnknown(call) ? undefined : catchRefusal(() => world.submit(call));
}
