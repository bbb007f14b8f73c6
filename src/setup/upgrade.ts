// Carries out an upgrade, on any ledger: the old code's own calls, and then the migration.
import { ArgumentError } from '../contract/arguments.js';
import { catchRefusal, RefusedStep } from '../execute/obstacle.js';
import { takes, type UpgradePath } from '../execute/plan.js';
import { predecessorOf, type WasmTarget } from '../execute/target.js';
import type { Project, Setup, Variables, World } from '../execute/world.js';
import { clockAt, type Accepted } from '../ledger/ledger.js';
import type { Call } from '../model/call.js';
import { isRecord, type Argument, type ContractCall, type Wait } from '../model/config.js';
import { address } from '../model/value.js';

export const NEW_HASH = '$new_hash';
export const NEW_WASM = '$new_wasm';
/** A call that names it is made once for each party. */
export const EACH_PARTY = '$actor';
/** In a list, it stands for them all. */
export const ALL_PARTIES = '$actors';

export interface Performed {
  call: Call;
  result: Accepted;
}

/** What a set-up of an upgraded contract starts from. */
export interface Succession {
  old: Setup;
  path: UpgradePath;
  next: WasmTarget;
}

export function successionOf({ target, family, peers }: Project): Succession | undefined {
  if (target.kind !== 'wasm' || !target.predecessor) return undefined;
  const { setup, path } = target.predecessor;
  return { old: { ...setup, family, peers }, path, next: target };
}

/** Where a vector's fixtures are made before the upgrade. Nothing may wait after it, then. */
export function fixturesFromOld(setup: Setup): Succession | undefined {
  const isSo =
    predecessorOf(setup.target)?.makesFixtures &&
    !setup.plan.opens?.after_ledgers &&
    !setup.plan.opens?.at;
  return isSo ? successionOf(setup) : undefined;
}

/** How many ledgers pass between the first deployment and a contract that is open for use. */
export function ledgersUntilOpen(setup: Setup): number {
  const { old, path } = successionOf(setup) ?? {};
  const waits = path?.steps.map((step) => ('wait' in step ? step.wait : 0)) ?? [];
  return [...waits, old ? ledgersUntilOpen(old) : 0].reduce(
    (sum, wait) => sum + wait,
    setup.plan.opens?.after_ledgers ?? 0,
  );
}

export function codeVariables({ wasm }: Pick<WasmTarget, 'wasm'>): Variables {
  return {
    [NEW_HASH]: { kind: 'bytes', value: wasm.sha256 },
    [NEW_WASM]: { kind: 'bytes', value: wasm.bytes.toString('hex') },
  };
}

/** Every step before the one that replaces the code. One may have been taken already, and be refused. */
export async function prepareUpgrade(
  world: World,
  { steps }: UpgradePath,
  next: Pick<WasmTarget, 'wasm'>,
): Promise<(Performed | Wait)[]> {
  await world.ledger.upload(next.wasm);
  const done: (Performed | Wait)[] = [];
  for (const step of steps.slice(0, -1)) {
    if ('call' in step) {
      const call = world.resolve(step, codeVariables(next));
      await catchRefusal(async () => done.push({ call, result: await world.submit(call) }));
    } else {
      done.push(step);
      world.keepEmbedded();
      world.sequence += step.wait;
      await world.ledger.moveClock(clockAt(await world.ledger.clock(), world.sequence));
    }
  }
  return done;
}

/** Throws a RefusedStep. */
export async function replaceCode(
  world: World,
  { steps }: UpgradePath,
  next: Pick<WasmTarget, 'wasm'>,
  extra?: Variables,
): Promise<Performed> {
  const step = steps.at(-1);
  if (!step || !('call' in step)) throw new Error('An upgrade ends with a call.');
  const call = world.resolve(step, { ...codeVariables(next), ...extra });
  return { call, result: await world.submit(call) };
}

/** A migration may be told what the old code knew: `$total_supply` is that getter's last answer. */
export async function answersFor(
  world: World,
  migrate: readonly ContractCall[],
): Promise<Variables> {
  const answers: Variables = {};
  for (const { name, args } of world.setup.target.interface.functions.values()) {
    const isWanted = args.length === 0 && migrate.some((step) => takes(step, `$${name}`));
    if (!isWanted || world.variables().has(`$${name}`)) continue;
    const result = await world.ledger.read({ contract: world.contract, name, args: [] });
    if (result.kind === 'returned') answers[`$${name}`] = result.value;
  }
  return answers;
}

/** The calls that one step of a migration stands for. None where a getter that it names has no answer. */
export function migrationCalls(world: World, step: ContractCall, extra: Variables): Call[] {
  const { collaborators } = world.setup.plan;
  const parties = new Set(
    [...world.addresses].flatMap(([name, party]) => (name in collaborators ? [] : party)),
  );
  const listed = (given: Argument): Argument => {
    if (Array.isArray(given))
      return given.flatMap((item) => (item === ALL_PARTIES ? [...parties] : [listed(item)]));
    if (!isRecord(given)) return given;
    return Object.fromEntries(Object.entries(given).map(([name, item]) => [name, listed(item)]));
  };
  const whole = { ...step, args: listed(step.args ?? []) as ContractCall['args'] };
  try {
    return takes(step, EACH_PARTY)
      ? [...parties].map((party) =>
          world.resolve(whole, { ...extra, [EACH_PARTY]: address(party) }),
        )
      : [world.resolve(whole, extra)];
  } catch (error) {
    if (error instanceof ArgumentError) return [];
    throw error;
  }
}

/** Throws a RefusedStep where none of the step's calls is accepted. A party may have nothing to migrate. */
export async function migrate(
  world: World,
  step: ContractCall,
  extra: Variables,
): Promise<Performed[]> {
  const performed: Performed[] = [];
  let refused: RefusedStep | undefined;
  for (const call of migrationCalls(world, step, extra)) {
    try {
      performed.push({ call, result: await world.submit(call) });
    } catch (error) {
      if (!(error instanceof RefusedStep)) throw error;
      refused ??= error;
    }
  }
  if (refused && performed.length === 0) throw refused;
  return performed;
}

/** Takes a prepared world of the old code to the new. A migration may find nothing to do, and refuse. */
export async function completeUpgrade(
  old: World,
  setup: Setup,
  { path, next }: Succession,
): Promise<World> {
  const answers = await answersFor(old, path.migrate);
  await replaceCode(old, path, next);
  const world = old.under(setup);
  for (const step of path.migrate)
    await catchRefusal(() => migrate(world, step, { ...codeVariables(next), ...answers }));
  return world;
}
