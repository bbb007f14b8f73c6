// Finds a vault's asset, its least ordinary deposit and its lock-up, by depositing and leaving.
import type { LoadedConfig } from '../../corpus/config.js';
import { catchRefusal, RefusedStep } from '../../execute/obstacle.js';
import { assetsOf, standInsOf, type Plan, type Role } from '../../execute/plan.js';
import { hasAnInstance } from '../../execute/target.js';
import type { Project, World } from '../../execute/world.js';
import type { Returned } from '../../model/call.js';
import { address, integer } from '../../model/value.js';
import { letTimePass } from '../../setup/arrange.js';
import type { FoundSetup } from '../../setup/found-setup.js';
import { findDeployment } from '../../setup/general/found-deployment.js';
import { HOLDER, RECIPIENT } from '../../setup/trial.js';
import { attempt, methodNamed, readInteger } from '../shared/calls.js';
import { findOthers } from '../shared/other-functions.js';
import { FamilySearch, type Trial } from '../shared/search.js';
import { namedAsset, withARealAsset } from './asset.js';
import { vaultFamily } from './family.js';
import { findGain } from './gain.js';
import { donation, equip, type Vault } from './holdings.js';

const LOTS = Array.from({ length: 13 }, (_, i) => 10n ** BigInt(i + 3));
const [HOUR, DAY] = [3600, 86_400];
const LOCKS = [0, 5, HOUR + 5, DAY + 5, 8 * DAY, 32 * DAY, 400 * DAY];
/** With three more decimals, a share is worth less than one of the asset. */
const OFFSET = 3;
const PARTIES = [HOLDER, HOLDER, HOLDER].map((name) => `$${name}`);

export interface FoundVault extends FoundSetup {
  vault?: Vault;
}

interface Entered {
  vault: Vault;
  /** Where the holder has entered. */
  world: World;
  entry: Returned;
}

export async function findVaultSetup(project: Project, loaded?: LoadedConfig): Promise<FoundVault> {
  const base = await findDeployment(project, loaded);
  const search = new FamilySearch(base);
  const stated = Object.keys(loaded?.config.collaborators ?? {});
  const plan = await withARealAsset({ ...base.setup.plan, earn: base.stated.earn }, search, stated);
  const working = await search.firstWorking([plan], enter);
  if (!working)
    return search.failed(
      'found no deposit that the vault accepts',
      'If it needs other contracts, give the `wasm` of each under `collaborators:`.',
    );
  const { world } = working.learnt;
  const standIn = await standInWithTheAssets(working.learnt);
  if (standIn !== undefined)
    return search.failed(
      `has only a stand-in for ${standIn}, where the vault keeps its assets`,
      `Under \`collaborators:\`, write ${standIn}: { wasm: PATH }`,
    );

  const vault = { ...working.learnt.vault, lock: await lockOf(world) };
  const other = await findOthers(await withAGift(world, vault), ['transfer_from', 'burn_from']);
  const ofTheAsset = (call: string): Role => ({
    bindings: [{ template: { on: vault.asset, call } }],
    unreached: [],
  });
  vault.gain = await findGain(world, vault, other);
  const offset = hasAnInstance(project.target) ? undefined : withAnOffset(working.plan);
  const found = search.found({
    plan: working.plan,
    family: vaultFamily(vault),
    roles: { donate: ofTheAsset('transfer'), permit: ofTheAsset('approve'), other },
    // One that has no such argument may have an offset of its own.
    alternatives: {
      offset: (offset && (await search.tryPlan(offset, enter))?.plan) ?? working.plan,
    },
  });
  return { ...found, vault };
}

/** By `deposit`, or else by `mint`: a vault whose deposit is broken has to reach the vectors. */
const enter: Trial<Entered> = async (deployed, refusals) => {
  const asset = (await namedAsset(deployed)) ?? assetsOf(deployed.setup.plan)[0];
  if (asset === undefined) return undefined;
  let unbooked: Entered | undefined;
  for (const name of ['deposit', 'mint'].filter((one) => methodNamed(deployed, one))) {
    for (const pulls of [false, true]) {
      const equipped = await deployed.fork();
      for (const actor of [HOLDER, RECIPIENT]) await equip(equipped, { asset, pulls }, actor);
      for (const lot of LOTS) {
        const world = await equipped.fork();
        const entry = await attempt(world, name, [lot, ...PARTIES]);
        if (entry instanceof RefusedStep) {
          if (lot === LOTS[0]) refusals.push(entry);
          continue;
        }
        const entered = { vault: { asset, pulls, lot, lock: 0 }, world, entry };
        // Dead shares may take most of a small first deposit.
        const shares = (await readInteger(world, 'balance', [`$${HOLDER}`])) ?? 0n;
        const worth = (await readInteger(world, 'convert_to_assets', [shares])) ?? lot;
        if (shares >= 500n && 2n * worth >= lot) return entered;
        unbooked ??= entered;
      }
      if (unbooked) return unbooked;
    }
  }
  return undefined;
};

/** A stand-in keeps no books, so whatever the vault has lent it would seem to be lost. */
async function standInWithTheAssets({ world, entry, vault }: Entered): Promise<string | undefined> {
  const consulted = standInsOf(world.setup.plan).find((name) =>
    entry.innerCalls.some(({ contract }) => contract === world.collaborators.get(name)),
  );
  const paid = standInsOf(world.setup.plan).find((name) =>
    entry.innerCalls.some(
      ({ name: called, args }) =>
        /^(transfer|approve)/.test(called) &&
        args.some((arg) => arg.kind === 'address' && arg.value === world.collaborators.get(name)),
    ),
  );
  const booked = (await readInteger(world, 'total_assets')) ?? 0n;
  return 10n * booked < 9n * vault.lot ? (consulted ?? paid) : undefined;
}

/** Where no wait lets the holder leave, the vectors say so. */
async function lockOf(entered: World): Promise<number> {
  const shares = (await readInteger(entered, 'balance', [`$${HOLDER}`])) ?? 0n;
  for (const lock of methodNamed(entered, 'redeem') ? LOCKS : []) {
    const world = await entered.fork();
    await letTimePass(world, lock);
    if (!((await attempt(world, 'redeem', [shares, ...PARTIES])) instanceof RefusedStep))
      return lock;
  }
  return 0;
}

/** A function that books a gain may refuse, or do nothing, where there is none. */
async function withAGift(entered: World, vault: Vault): Promise<World> {
  const world = await entered.fork();
  const by = address(world.addressOf(RECIPIENT));
  await catchRefusal(() => world.submit(donation(world, vault, by, integer(vault.lot))));
  return world;
}

/** Undefined where the deployment has no offset of zero. */
function withAnOffset(plan: Plan): Plan | undefined {
  const text = JSON.stringify(plan);
  const changed = text.replace(/("\w*offset\w*":)0\b/g, `$1${OFFSET}`);
  return changed === text ? undefined : (JSON.parse(changed) as Plan);
}
