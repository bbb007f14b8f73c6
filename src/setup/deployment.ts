import { encodeArguments } from '../contract/arguments.js';
import { CONSTRUCTOR } from '../contract/interface.js';
import { isAddress } from '../contract/scval.js';
import { RefusedStep } from '../execute/obstacle.js';
import { accountLabel, assetsOf, nameWithin, standInsOf } from '../execute/plan.js';
import type { WasmTarget } from '../execute/target.js';
import { World, type Setup } from '../execute/world.js';
import { EmbeddedLedger } from '../ledger/embedded/embedded-ledger.js';
import { clockAt, type Ledger } from '../ledger/ledger.js';
import type { Returned } from '../model/call.js';
import type { Arguments, Collaborator, PeerCollaborator } from '../model/config.js';
import { address, describeCall } from '../model/value.js';
import { ADMIN, type Actor } from '../model/vector.js';
import { allowToHold, assetsIn, creditAnyOf, offerAdmission } from './assets.js';
import { officeHoldersOf } from './office-holders.js';
import { standInTarget } from './stand-in.js';
import { completeUpgrade, prepareUpgrade, successionOf, type Succession } from './upgrade.js';

const CONTRACT = 'the contract';
/** Enough for any constructor to draw on, and well within a trustline. */
const ADMIN_ASSET_BALANCE = 10n ** 18n;

/** Follows the plan up to the point where actors can be added and funded. */
export async function deploy(setup: Setup, ledger: Ledger): Promise<World> {
  const world = await construct(setup, ledger);
  for (const step of setup.plan.after_deploy) await world.perform(step);
  await awaitOpening(world);
  await setup.family.onDeployed(world);
  return world;
}

export async function awaitOpening(world: World): Promise<void> {
  const { opens } = world.setup.plan;
  if (!opens) return;
  world.keepEmbedded();
  world.sequence += opens.after_ledgers ?? 0;
  const { timestamp } = clockAt(await world.ledger.clock(), world.sequence);
  const opening = opens.at === undefined ? 0 : Math.ceil(Date.parse(opens.at) / 1000);
  await world.ledger.moveClock({
    sequence: world.sequence,
    timestamp: Math.max(timestamp, opening),
  });
}

/** The old code, set up, and one call away from its upgrade. */
export async function deployOld({ old, path, next }: Succession, ledger: Ledger): Promise<World> {
  const world = await deploy(old, ledger);
  await prepareUpgrade(world, path, next);
  return world;
}

export async function construct(setup: Setup, ledger: Ledger): Promise<World> {
  const succession = successionOf(setup);
  if (succession) return completeUpgrade(await deployOld(succession, ledger), setup, succession);
  const world = await surroundings(setup, ledger);
  await addContract(world);
  return world;
}

/** The accounts and the collaborators, with no contract yet. `beside` has some of them already. */
export async function surroundings(setup: Setup, ledger: Ledger, beside?: World): Promise<World> {
  const { plan } = setup;
  const world = new World(
    setup,
    ledger,
    ledger.contractAddress(labelOf(setup)),
    (await ledger.clock()).sequence,
  );
  world.peers = beside?.peers ?? world.peers;
  world.instances = beside?.instances ?? world.instances;
  world.addresses.set(ADMIN, await ledger.createActor(ADMIN, 'account'));
  for (const name of plan.accounts ?? [])
    enter(world, name, await ledger.createActor(accountLabel(name), 'account'));
  for (const [name, collaborator] of Object.entries(plan.collaborators))
    await addCollaborator(world, name, collaborator);
  return world;
}

/** Gives the constructor's result, where one ran. */
export async function addContract(world: World): Promise<Returned | undefined> {
  const { target, plan } = world.setup;
  if (target.deployed) await adopt(world, target.deployed.contract);
  else if (target.kind === 'asset') world.contract = await world.ledger.deployAsset(target.asset);
  else return create(world, labelOf(world.setup), target, plan.constructor_args);
  return undefined;
}

/** A deployed contract has an admin already, whose word the embedded host takes. */
async function adopt(world: World, contract: string): Promise<void> {
  world.contract = contract;
  // An asset's admin is often its issuer, whose transfers are mints. Set-up puts ours in its place.
  if (world.setup.target.kind === 'asset') return;
  const [admin] = await officeHoldersOf(world);
  if (admin !== undefined) world.addresses.set(ADMIN, admin);
}

async function create(
  world: World,
  label: string,
  target: Pick<WasmTarget, 'wasm' | 'interface'>,
  given: Arguments = [],
): Promise<Returned> {
  const { functions, types, errors } = target.interface;
  const args = encodeArguments(
    functions.get(CONSTRUCTOR)?.args ?? [],
    given,
    world.contextFor(types),
  );
  const result = await world.ledger.deploy(label, target.wasm, args);
  if (result.kind === 'refused') {
    const refusal = { ...result, error: result.cause ?? result.error };
    throw new RefusedStep(describeCall(CONSTRUCTOR, args, world.names), refusal, errors, () =>
      world.traceOf(result),
    );
  }
  return result;
}

function labelOf({ section }: Setup): string {
  return section === undefined ? CONTRACT : `contract ${section}`;
}

/** Gives its address, or nothing where the config's wasm was not read. */
async function deployCollaborator(
  world: World,
  name: string,
  collaborator: Exclude<Collaborator, PeerCollaborator>,
  known: string | undefined,
): Promise<string | undefined> {
  if ('asset' in collaborator)
    return known ?? world.ledger.deployAsset({ code: collaborator.asset });
  const { section } = world.setup;
  const label = `collaborator ${section === undefined ? name : nameWithin(section, name)}`;
  const code =
    'stand_in' in collaborator
      ? standInTarget(collaborator, world.contextFor(world.setup.target.interface.types))
      : world.setup.collaborators.get(name);
  if (!code) return undefined;
  const unused = code.interface.functions.get(CONSTRUCTOR)?.args.map(() => null);
  const args = 'wasm' in collaborator ? collaborator.constructor_args : unused;
  if (known === undefined) await create(world, label, code, args);
  world.codes = new Map(world.codes).set(`$${name}`, code.wasm.sha256);
  return known ?? world.ledger.contractAddress(label);
}

/** It is deployed once, however many contracts need it. */
async function addPeer(world: World, name: string, section: string): Promise<string | undefined> {
  const setup = world.setup.peers?.get(section);
  if (!setup) return undefined;
  let peer = world.peers.get(section);
  if (!peer) {
    peer = await surroundings(setup, world.ledger, world);
    await addContract(peer);
    for (const step of setup.plan.after_deploy) await peer.perform(step);
    await setup.family.onDeployed(peer);
    world.peers = new Map(peer.peers).set(section, peer);
    world.instances = peer.instances;
  }
  for (const inner of standInsOf(setup.plan))
    enter(world, nameWithin(name, inner), peer.addressOf(inner));
  world.codes = new Map(world.codes).set(`$${name}`, setup.target.subject.sha256);
  return peer.contract;
}

export async function addCollaborator(
  world: World,
  name: string,
  collaborator: Collaborator,
): Promise<void> {
  const { ledger, setup } = world;
  const identity = JSON.stringify('asset' in collaborator ? collaborator : [name, collaborator]);
  const known = world.instances.get(identity);
  const deployed = await ('contract' in collaborator
    ? addPeer(world, name, collaborator.contract)
    : deployCollaborator(world, name, collaborator, known));
  if (deployed === undefined) return;
  world.instances = new Map(world.instances).set(identity, deployed);
  const isFixed = isAddress(name) && ledger instanceof EmbeddedLedger;
  if (isFixed) ledger.copyInstance(deployed, name);
  const place = isFixed ? name : deployed;
  enter(world, name, place);
  if (assetsOf({ collaborators: { collaborator } }).length === 0) return;

  const isNewAsset = 'asset' in collaborator && (isFixed || known === undefined);
  if (isNewAsset) await world.perform({ on: name, call: 'set_admin', args: ['$admin'] });
  for (const holder of [ADMIN, ...(setup.plan.accounts ?? [])])
    await allowToHold(world, place, world.addressOf(holder));
  if ('contract' in collaborator) await allowToHold(world, place, world.contract);
  await creditAnyOf(world, place, world.addressOf(ADMIN), isNewAsset ? [ADMIN_ASSET_BALANCE] : []);
}

function enter(world: World, name: string, place: string): void {
  world.addresses.set(name, place);
  world.collaborators = new Map(world.collaborators).set(name, place);
}

export async function addActor(world: World, name: string, kind: Actor['kind']): Promise<string> {
  if (kind === 'self') {
    world.addresses.set(name, world.contract);
    await offerAdmission(world, world.contract);
    return world.contract;
  }
  const known = name === ADMIN ? world.addresses.get(name) : undefined;
  if (known !== undefined) return known;
  const actor = await world.ledger.createActor(name, kind);
  world.addresses.set(name, actor);
  const { plan } = world.setup;
  for (const asset of assetsIn(world)) await allowToHold(world, asset, actor);
  for (const step of plan.each_actor) await world.perform(step, { $actor: address(actor) });
  return actor;
}
