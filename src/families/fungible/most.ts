import { Obstacle } from '../../execute/obstacle.js';
import { isCall, takes } from '../../execute/plan.js';
import type { World } from '../../execute/world.js';
import type { Funding } from '../../model/config.js';
import { INTEGER_RANGES } from '../../model/value-type.js';
import { excuseFor } from '../../properties/refusal.js';
import { largestAccepted } from '../../setup/largest.js';
import type { TokenBinding } from './binding.js';
import { fund, funderOf, ORDINARY_AMOUNT, tryFunding } from './funding.js';
import { balanceOf } from './readings.js';
import { tokenStateOf } from './state.js';

/** A source that gives this often in a row limits each call, and not what can be held. */
const MAX_ROUNDS = 8;
const { max: MAX_BALANCE } = INTEGER_RANGES.i128;

interface Source {
  funding: Funding;
  unit: bigint;
  sample?: bigint;
}

/** Gives a holder all that the token lets one have, whatever its cap, premint or integer type. */
export async function giveTheMost(world: World, name: string): Promise<void> {
  const holder = world.addressOf(name);
  const before = (await balanceOf(world, holder)) ?? 0n;
  world.keepEmbedded();

  const { source, amounts, total } = await richestOf(world, holder, before);
  const written =
    amounts.length === MAX_ROUNDS && isCall(source.funding) && before === 0n
      ? await writeBelowTheCap(world, source, holder, total)
      : undefined;
  if (written === undefined)
    for (const amount of amounts) await fund(world, source.funding, holder, amount);

  const [wanted, held] = [written ?? total, await balanceOf(world, holder)];
  if (held === wanted && wanted > 0n) return;
  const cause =
    wanted === 0n
      ? 'no amount is accepted'
      : `it was given ${wanted}, and reads ${held ?? 'nothing'}`;
  throw new Obstacle(
    'undecided',
    `${name} cannot be given a large balance: ${cause}; \`fund:\` in estamora.yaml says how to fund`,
    funderOf(source.funding, world.setup),
  );
}

interface Yield {
  source: Source;
  amounts: bigint[];
  /** The balance that they lead to. */
  total: bigint;
}

/** The source that gives the most. A balance is written only where none gives anything. */
async function richestOf(world: World, holder: string, before: bigint): Promise<Yield> {
  const yieldOf = async (source: Source): Promise<Yield> => {
    const amounts = await roundsOf(await world.fork(), source, holder, before);
    const total = amounts.reduce((sum, amount) => sum + amount * source.unit, before);
    return { source, amounts, total };
  };
  let richest: Yield | undefined;
  for (const source of sourcesOf(world)) {
    const found = await yieldOf(source);
    if (found.total > (richest?.total ?? before)) richest = found;
  }
  return richest ?? yieldOf({ funding: 'write', unit: 1n });
}

/** Whatever funds a fixture, every mint and every holder of an initial supply. */
function sourcesOf(world: World): Source[] {
  const { plan, roles } = world.setup;
  const bindings: TokenBinding[] = roles.mint?.bindings ?? [];
  const mints = bindings
    .filter(
      ({ isAuthorityOnly, form }) =>
        !isAuthorityOnly && (form === undefined || form === 'compound'),
    )
    .filter(({ template }) => takes(template, '$actor') && takes(template, '$amount'))
    .map(({ template, unit = 1n, sample }): Source => ({
      funding: template,
      unit,
      sample: sample && sample / unit,
    }));
  const holders = [...world.addresses]
    .filter(([, holder]) => tokenStateOf(world).premintHolders.includes(holder))
    .map(([name]): Source => ({ funding: { transfer_from: `$${name}` }, unit: 1n }));
  const planned =
    plan.fund === undefined || plan.fund === 'write' ? [] : [{ funding: plan.fund, unit: 1n }];
  return [
    ...new Map(
      [...planned, ...mints, ...holders].map((item) => [JSON.stringify(item.funding), item]),
    ).values(),
  ];
}

/** The amounts to give one after another. A written balance is one that a token surely reaches. */
async function roundsOf(
  world: World,
  { funding, unit, sample }: Source,
  holder: string,
  before: bigint,
): Promise<bigint[]> {
  const amounts: bigint[] = [];
  let room = (funding === 'write' ? ORDINARY_AMOUNT : MAX_BALANCE - before) / unit;
  while (amounts.length < (funding === 'write' ? 1 : MAX_ROUNDS)) {
    const accepts = async (amount: bigint): Promise<boolean> =>
      gives(await world.fork(), funding, holder, amount);
    // No later round takes more than the one before, and a full token takes not even a little.
    const last = amounts.at(-1);
    if (last !== undefined && !(await accepts(last)) && !(await accepts(sample ?? 1n))) break;
    const ceiling = last !== undefined && last < room ? last : room;
    const amount = await largestAccepted({ ceiling, accepts, sample, known: world.knownLimits });
    if (amount === undefined) break;
    const held = await balanceOf(world, holder);
    await fund(world, funding, holder, amount);
    // A source that sets the balance, and does not add to it, has given all that it can.
    if (last !== undefined && (await balanceOf(world, holder)) !== (held ?? 0n) + amount * unit)
      break;
    amounts.push(amount);
    room -= amount;
  }
  return amounts;
}

/** Writes the largest balance on top of which the mint still gives, so that repeating it gets there. */
async function writeBelowTheCap(
  world: World,
  { funding, sample }: Source,
  holder: string,
  reached: bigint,
): Promise<bigint | undefined> {
  const accepts = async (amount: bigint): Promise<boolean> => {
    const fork = await world.fork();
    return (
      (await gives(fork, 'write', holder, amount)) && gives(fork, funding, holder, sample ?? 1n)
    );
  };
  const amount = await largestAccepted({
    ceiling: MAX_BALANCE / 2n,
    accepts,
    known: world.knownLimits,
  });
  if (amount === undefined || amount <= reached) return undefined;
  await fund(world, 'write', holder, amount);
  // Unless the supply rose with it, a cap on the supply has had no say.
  if (tokenStateOf(world).written?.supplyRaised)
    tokenStateOf(world).written = { supplyRaised: true, isExtreme: false };
  return amount;
}

async function gives(
  world: World,
  funding: Funding,
  holder: string,
  amount: bigint,
): Promise<boolean> {
  const attempt = await tryFunding(world, funding, holder, amount);
  if (typeof attempt === 'boolean') return attempt;
  const excuse = excuseFor(attempt.refusal);
  if (excuse)
    throw new Obstacle(
      'undecided',
      `a large balance is out of reach: ${attempt.message}: ${excuse}`,
    );
  return false;
}
