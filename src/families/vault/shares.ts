// A vault's shares as a token. The admin deposits, and then hands out the exact amounts of a fixture.
import type { LoadedConfig } from '../../corpus/config.js';
import { catchRefusal } from '../../execute/obstacle.js';
import { filled } from '../../execute/plan.js';
import { FAR_LEDGER, type ContractFamily, type Project, type World } from '../../execute/world.js';
import type { ContractCall } from '../../model/config.js';
import { ADMIN, MOST, statedBalances } from '../../model/vector.js';
import { withDeployment } from '../../setup/configured.js';
import { deploy } from '../../setup/deployment.js';
import type { FoundSetup } from '../../setup/found-setup.js';
import { notePremint } from '../fungible/balances.js';
import { FUNGIBLE } from '../fungible/family.js';
import { balanceOf } from '../fungible/readings.js';
import { findTokenSetup } from '../fungible/setup.js';
import { AMPLE } from '../shared/assets.js';
import { entryOf, equip, largestEntry, WHALE, withParty, type Vault } from './holdings.js';
import type { FoundVault } from './setup.js';

/** Enough for the safety checks and for most fixtures. */
const STOCK = AMPLE / 1000n;

export async function findShareSetup(
  project: Project,
  { setup, vault, blank }: FoundVault,
  loaded?: LoadedConfig,
): Promise<FoundSetup> {
  const own = setup.profile.methods.filter(
    ({ requirement, mutability }) => requirement === 'required' && mutability === 'mutating',
  );
  const judgedElsewhere = own.map(({ name }) => name);
  if (!vault || loaded?.config.fund !== undefined)
    return findTokenSetup({ ...project, judgedElsewhere }, loaded);
  const { plan } = setup;
  const world = await deploy(setup, await blank.fork());
  const stock = await stockOf(world, vault);
  const admission = filled(
    plan.each_actor.filter(({ on }) => on === undefined),
    { $actor: `$${ADMIN}` },
  );
  // A plan cannot give anybody a deployed vault's asset.
  const [planned, later] = hasOurAsset(world, vault) ? [stock, []] : [[], stock];
  const after_deploy = [...plan.after_deploy, ...admission, ...planned];
  return findTokenSetup(
    { ...project, family: sharesOf(vault, later), judgedElsewhere },
    withDeployment({ ...plan, after_deploy }, loaded, { each_actor: plan.each_actor }),
  );
}

function hasOurAsset({ collaborators }: World, { asset }: Vault): boolean {
  return collaborators.has(asset);
}

async function takeStock(world: World, vault: Vault, steps: ContractCall[]): Promise<void> {
  if (!hasOurAsset(world, vault)) await equip(world, vault, ADMIN);
  for (const step of steps) await world.perform(step);
}

/** A tenth of what is accepted, so that a capped vault has room for others. */
async function stockOf(world: World, vault: Vault): Promise<ContractCall[]> {
  const { asset, pulls, lot } = vault;
  const callsFor = (amount: bigint): ContractCall[] => [
    ...(pulls && hasOurAsset(world, vault)
      ? [{ on: asset, call: 'approve', args: ['$admin', '$self', String(amount), FAR_LEDGER] }]
      : []),
    { call: 'deposit', args: [String(amount), '$admin', '$admin', '$admin'] },
  ];
  if (world.setup.target.interface.functions.get('deposit')?.args.length !== 4) return [];
  for (let amount = 10n * STOCK; amount >= lot; amount /= 10n) {
    const fork = await world.fork();
    const refused = await catchRefusal(() => takeStock(fork, vault, callsFor(amount)));
    if (!refused) return callsFor(amount > lot ? amount / 10n : amount);
  }
  return [];
}

function sharesOf(vault: Vault, stock: ContractCall[]): ContractFamily {
  return {
    ...FUNGIBLE,
    async onDeployed(world) {
      if (stock.length > 0) await takeStock(world, vault, stock);
      await FUNGIBLE.onDeployed(world);
    },
    arrangementOf(fixtures, expectation) {
      const arrangement = FUNGIBLE.arrangementOf(fixtures, expectation);
      const { funding } = arrangement;
      const wanted = statedBalances(fixtures).reduce((sum, [, amount]) => sum + amount, 0n);
      const apply = async (world: World): Promise<void> => {
        const held = (await balanceOf(world, world.addressOf(ADMIN))) ?? 0n;
        if (wanted > held || Object.values(fixtures.balances ?? {}).includes(MOST))
          await fillUp(world, vault);
        await funding.apply(world);
      };
      return { ...arrangement, funding: { ...funding, apply } };
    },
  };
}

/** Gives the admin all the shares that the vault will issue. */
async function fillUp(world: World, vault: Vault): Promise<void> {
  await catchRefusal(async () => {
    await withParty(world, vault, WHALE);
    const amount = await largestEntry(world, 'deposit', ADMIN);
    if (amount !== undefined)
      await world.submit(
        entryOf(world, 'deposit', amount, world.addressOf(WHALE), world.addressOf(ADMIN)),
      );
  });
  await notePremint(world);
}
