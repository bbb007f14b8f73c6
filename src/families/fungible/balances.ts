import { isAddress } from '../../contract/scval.js';
import { tokenMethodsIn } from '../../corpus/token-methods.js';
import { absenceOf, readMethod } from '../../execute/methods.js';
import { Obstacle, obstacleOf, RefusedStep } from '../../execute/obstacle.js';
import type { World } from '../../execute/world.js';
import { address, describeValue, integerOf } from '../../model/value.js';
import { ADMIN, MOST, type Actor, type Balance } from '../../model/vector.js';
import { excuseFor } from '../../properties/refusal.js';
import { offerAdmission } from '../../setup/assets.js';
import { fund, funderOf, ORDINARY_AMOUNT, tryFunding } from './funding.js';
import { giveTheMost } from './most.js';
import { balanceOf, supplyOf } from './readings.js';
import { tokenStateOf } from './state.js';

/** Notes who holds what the contract's own set-up created. */
export async function notePremint(world: World): Promise<void> {
  const state = tokenStateOf(world);
  const { fund } = world.setup.plan;
  await offerAdmission(world, world.addressOf(ADMIN));
  const named =
    typeof fund === 'object' && 'transfer_from' in fund && isAddress(fund.transfer_from)
      ? [fund.transfer_from]
      : [];
  let held = 0n;
  state.premintHolders = [];
  for (const holder of new Set([...world.addresses.values(), world.contract, ...named])) {
    const amount = (await balanceOf(world, holder)) ?? 0n;
    if (amount !== 0n) state.premintHolders = [...state.premintHolders, holder];
    held += amount;
  }
  state.outsideSupply = 0n;
  const total = await supplyOf(world);
  state.isSupplyUnset = total === undefined;
  state.outsideSupply = total !== undefined && total > held ? total - held : 0n;
}

export async function giveBalances(
  world: World,
  actors: readonly Actor[],
  balances: readonly [string, Balance][],
): Promise<void> {
  const state = tokenStateOf(world);
  state.holders = actors.map(({ name }) => world.addressOf(name));
  const total = balances.reduce(
    (sum, [, amount]) => (amount === MOST ? sum : sum + BigInt(amount)),
    0n,
  );
  for (const [name, amount] of balances) {
    if (amount === MOST) await giveTheMost(world, name);
    else await reachBalance(world, name, BigInt(amount), total > ORDINARY_AMOUNT);
  }

  const listed = balances.map(([name]) => world.addressOf(name));
  // A mint may have paid the admin a commission.
  const others = new Set([...state.premintHolders, world.addressOf(ADMIN)]);
  for (const holder of [...others].filter((item) => !listed.includes(item))) {
    const held = (await balanceOf(world, holder)) ?? 0n;
    if (held !== 0n) state.premintHolders = [...new Set([...state.premintHolders, holder])];
    state.premint += held;
  }
}

async function reachBalance(
  world: World,
  name: string,
  amount: bigint,
  isExtreme: boolean,
): Promise<void> {
  const { plan, profile } = world.setup;
  const { balance } = tokenMethodsIn(profile.methods);
  const holder = world.addressOf(name);
  if (amount === 0n && !tokenStateOf(world).premintHolders.includes(holder)) return;
  if (!balance) throw new Obstacle('undecided', 'the profile has no method that reads a balance');
  const funding = plan.fund ?? 'write';
  const attempt = amount > 0n && (await tryFunding(world, funding, holder, amount));
  const refused = attempt instanceof RefusedStep ? attempt : undefined;
  const reading = await readMethod(world, balance, [address(holder)]);
  if (reading.kind !== 'unknown' && integerOf(reading) === amount) return;
  if (
    reading.kind === 'unknown' &&
    (reading.result === 'not_applicable' || absenceOf(balance, world.setup))
  )
    throw obstacleOf(reading);

  const wanted = `${name} cannot be given ${String(amount)}`;
  const cause =
    refused?.message ??
    (reading.kind === 'unknown' ? reading.reason : `the balance reads ${describeValue(reading)}`);
  const isPolicy = refused
    ? excuseFor(refused.refusal) === undefined
    : attempt === false && reading.kind !== 'unknown' && integerOf(reading) === 0n;
  if (isExtreme && isPolicy)
    throw new Obstacle(
      'not_applicable',
      `the amount is past the token's own limit: ${wanted}: ${cause}`,
    );
  // Only a refusal leaves the state as it was, so only then can the balance still be written.
  if (refused && !isExtreme && (await fund(world, 'write', holder, amount))) return;
  throw new Obstacle(
    'undecided',
    `${wanted}: ${cause}; \`fund:\` in estamora.yaml says how to fund`,
    funderOf(funding, world.setup),
  );
}

export async function describeBalances(
  world: World,
  balances: readonly [string, Balance][],
): Promise<string[]> {
  const facts: string[] = [];
  for (const [name, amount] of balances) {
    const held = amount === MOST ? await balanceOf(world, world.addressOf(name)) : amount;
    facts.push(`${name} holds ${held ?? amount}`);
  }
  return facts;
}
