// Gives honest parties something to lose, and the stranger something to pay with.
import { callableIn } from '../../contract/interface.js';
import { markedCopyOf } from '../../contract/wasm.js';
import { tokenMethodsIn } from '../../corpus/token-methods.js';
import { catchRefusal, Obstacle } from '../../execute/obstacle.js';
import { assetsOf, standInsOf } from '../../execute/plan.js';
import type { WasmTarget } from '../../execute/target.js';
import type { Setup, World } from '../../execute/world.js';
import { EmbeddedLedger } from '../../ledger/embedded/embedded-ledger.js';
import { Storage } from '../../ledger/embedded/storage.js';
import { AS_ASKED } from '../../ledger/signing.js';
import { integerTypeOf, isAddressType } from '../../model/value-type.js';
import { address, integer, type Value } from '../../model/value.js';
import { ADMIN, type Fixtures } from '../../model/vector.js';
import { allowToHold, creditAnyOf } from '../../setup/assets.js';
import { addActor } from '../../setup/deployment.js';
import type { FoundSetup } from '../../setup/found-setup.js';
import { officeHoldersOf } from '../../setup/office-holders.js';
import { emptyStart, PARTIES } from '../../setup/parties.js';
import { standInWasm } from '../../setup/stand-in.js';
import { embeddedArrangement } from '../arrangement.js';
import { honestOf, type Cast } from './cast.js';
import { Scene } from './scene.js';

const STRANGER = 'stranger';
/** A token may cap what it gives. */
const HOLDINGS = [10n ** 10n, 1000n];
const ASSET_HOLDING = 10n ** 16n;
const HONEST_ASSETS = 2;
const APPROVED_LEDGERS = 1_000_000;
/** What a deployer may call on a new contract. */
const USUAL_CALLS = ['decimals', 'init', 'initialize'];

/** Throws an Obstacle where the parties cannot be brought in. */
export async function openingOf(found: FoundSetup, target: WasmTarget): Promise<Scene> {
  const { world, held } = await peopled(found);
  const { plan } = world.setup;
  const placeOf = (name: string): string => world.collaborators.get(name) ?? world.addressOf(name);
  const cast: Cast = {
    target,
    contract: world.contract,
    storage: new Storage(world.contract),
    functions: callableIn(target.interface),
    alice: world.addressOf('alice'),
    bob: world.addressOf('bob'),
    carol: world.addressOf('carol'),
    stranger: world.addressOf(STRANGER),
    admin: world.addressOf(ADMIN),
    insiders: [
      ...new Set([
        world.addressOf(ADMIN),
        ...(plan.accounts ?? []).map(placeOf),
        ...(target.deployed ? await officeHoldersOf(world) : []),
      ]),
    ],
    standIns: standInsOf(plan).map(placeOf),
    anyContract: world.ledger.contractAddress('any contract'),
    assets: assetsOf(plan).map(placeOf),
    books: booksOf(world.setup),
    amount: held / 100n,
  };
  world.addresses.set('an agreeable contract', cast.anyContract);
  if (target.callsOthers) await addAssets(world, cast);
  if (target.replacesItsCode && world.ledger instanceof EmbeddedLedger) {
    const copy = markedCopyOf(target.wasm);
    await world.ledger.upload(copy);
    cast.foreignCode = copy.sha256;
  }
  if (target.deploysOthers && world.ledger instanceof EmbeddedLedger) {
    const code = standInWasm({
      stand_in: Object.fromEntries(
        USUAL_CALLS.map((name) => [name, { arity: 0, returns: 'void' }]),
      ),
    });
    await world.ledger.upload(code);
    cast.anyCode = code.sha256;
  }
  if (cast.books?.allowance) await approve(world, cast.contract, cast.alice, cast.carol, held);
  return new Scene(cast, world);
}

async function peopled(found: FoundSetup): Promise<{ world: World; held: bigint }> {
  const arrange = embeddedArrangement(found);
  const { ledger } = emptyStart();
  const actors = [...PARTIES, STRANGER].map((name) => ({ name, kind: 'account' as const }));
  const arranged = async (balances?: Fixtures['balances']): Promise<World> =>
    (
      await arrange(
        { actors, ledger, balances, state: found.setup.family.openingState },
        found.setup,
      )
    ).world;
  for (const held of found.setup.plan.fund === undefined ? [] : HOLDINGS) {
    const each = String(held);
    try {
      return { held, world: await arranged({ alice: each, bob: each, [STRANGER]: each }) };
    } catch (error) {
      if (!(error instanceof Obstacle)) throw error;
    }
  }
  return { held: HOLDINGS[0] ?? 0n, world: await arranged() };
}

function booksOf({ target, plan, profile }: Setup): Cast['books'] {
  const { functions } = target.interface;
  const getter = (names: string[], addresses: number): string | undefined =>
    names.find((name) => {
      const declared = functions.get(name);
      return (
        declared?.args.length === addresses &&
        declared.args.every(({ type }) => isAddressType(type)) &&
        integerTypeOf(declared.returns)
      );
    });
  // Whatever set-up funds is a holding, however its profile names it.
  const funded =
    plan.fund === undefined ? undefined : tokenMethodsIn(profile.methods).balance?.name;
  const balance =
    funded ?? (functions.has('transfer') ? getter(['balance', 'balance_of'], 1) : undefined);
  if (balance === undefined) return undefined;
  const supply = plan.supply === false ? undefined : getter([plan.supply ?? 'total_supply'], 0);
  return { balance, supply, allowance: getter(['allowance'], 2) };
}

async function addAssets(world: World, cast: Cast): Promise<void> {
  const issue = async (name: string, code: string): Promise<string> => {
    const asset = await world.ledger.deployAsset({ code });
    world.addresses.set(name, asset);
    return asset;
  };
  for (let count = cast.assets.length + 1; count <= HONEST_ASSETS; count++)
    cast.assets.push(await issue(`asset${count}`, `HELD${count}`));
  cast.worthless = await issue("the stranger's asset", 'WORTHLESS');
  for (const asset of [...cast.assets, cast.worthless]) {
    const holders = asset === cast.worthless ? [] : honestOf(cast);
    for (const holder of [...holders, cast.stranger]) {
      await catchRefusal(() => allowToHold(world, asset, holder));
      await creditAnyOf(world, asset, holder, [ASSET_HOLDING]);
      await approve(world, asset, holder, cast.contract, ASSET_HOLDING);
    }
  }
}

/** A refusal only leaves a party with less, as it does an admin whose key we lack. */
async function callAsset(
  world: World,
  contract: string,
  name: string,
  args: Value[],
): Promise<void> {
  await world.ledger.invoke({ contract, name, args }, AS_ASKED);
}

function approve(
  world: World,
  token: string,
  from: string,
  spender: string,
  amount: bigint,
): Promise<void> {
  const expiry = world.sequence + Math.min(APPROVED_LEDGERS, world.ledger.settings.maxTtl - 1);
  const args = [address(from), address(spender), integer(amount), integer(expiry, 'u32')];
  return callAsset(world, token, 'approve', args);
}

/** One more user, admitted as the others were. With `isFunded`, Bob shares what he holds. */
export async function withNewcomer(
  { cast, world: base, story }: Scene,
  name: string,
  isFunded: boolean,
): Promise<{ scene: Scene; newcomer: string }> {
  const world = await base.fork();
  await catchRefusal(() => addActor(world, name, 'account'));
  const newcomer = world.addressOf(name);
  for (const asset of cast.assets) await catchRefusal(() => allowToHold(world, asset, newcomer));
  for (const token of isFunded ? [...cast.assets, ...(cast.books ? [cast.contract] : [])] : []) {
    const share = token === cast.contract ? cast.amount : ASSET_HOLDING / 1000n;
    await callAsset(world, token, 'transfer', [
      address(cast.bob),
      address(newcomer),
      integer(share),
    ]);
    if (token !== cast.contract) await approve(world, token, newcomer, cast.contract, share);
  }
  return { scene: new Scene(cast, world, story), newcomer };
}

/** The contract holds assets that were simply sent to it. */
export async function withSurplus(scene: Scene): Promise<Scene> {
  const { assets, bob, contract } = scene.cast;
  const args = [address(bob), address(contract), integer(ASSET_HOLDING / 100n)];
  const steps = assets.map((asset) => ({
    call: { contract: asset, name: 'transfer', args },
    byStranger: false,
    signers: [bob],
  }));
  return (await scene.replay(steps)) ?? scene;
}
