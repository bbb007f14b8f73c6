import { assetsOf } from '../execute/plan.js';
import { interfaceFor, type World } from '../execute/world.js';
import type { Argument, ContractCall } from '../model/config.js';
import type { Signature } from '../model/signature.js';
import { describeType } from '../model/value-type.js';
import { address } from '../model/value.js';
import { actorSlots, callWith, spareFunctions } from './candidates.js';
import { HOLDER, tryCall, wasAccepted } from './trial.js';

/** Calls that let the admin mint, or the actors move funds. */
export interface Admission {
  after_deploy: ContractCall[];
  each_actor: ContractCall[];
}

export const NO_ADMISSION: Admission = { after_deploy: [], each_actor: [] };

const OPENS =
  /allow(?!ance)|white|kyc|approve|authori[sz]|grant|regist|admit|add_|verif|enable|unpause|unfreeze|unlock|resume|activate|start|open|launch|transferable|minter/;
const SETS = /^(set|update)_|_set$|^configure/;
const CLOSES =
  /^(get|is|has)_|revoke|renounce|remove|unregist|disa|deau|black|block|deny|fail|ban|exempt|wasm|implementation/;
const POWERS = /mint|admin|manager|operator|issuer|owner|control|claw/i;
const ROLES = [
  'minter',
  'manager',
  'issuer',
  'operator',
  'admin',
  'holder',
  'user',
  'burner',
  'whitelist',
  'whitelisted',
  'allowed',
  'kyc',
];
const MAX_CALLS = 120;
/** For a token that takes a fee in another. */
const POCKET_MONEY = '1000000000000000';

/** A role's name is an argument that no type declares, so the usual ones are tried. */
function roleSlots({ args }: Signature, world: World): Record<string, Argument>[] {
  const role = args.find(({ name }) => /role/.test(name));
  if (!role) return [{}];
  const declared =
    role.type.kind === 'custom'
      ? world.setup.target.interface.types.get(role.type.name)
      : undefined;
  const names =
    declared && declared.kind !== 'struct'
      ? declared.cases.map(({ name }) => name)
      : ROLES.flatMap((name) => [name, name.toUpperCase(), `${name.toUpperCase()}_ROLE`]);
  return names
    .filter((name) => !CLOSES.test(name.toLowerCase()))
    .map((name) => ({ [role.name]: name }));
}

function openingCalls(world: World, declared: Signature): Admission[] {
  const { setup } = world;
  const switches = declared.args.filter(({ type }) => describeType(type) === 'bool');
  const on = Object.fromEntries(switches.map(({ name }) => [name, true]));
  const [actor] = actorSlots(declared);
  const [admin] = actorSlots(declared, '$admin');
  return roleSlots(declared, world).map((role) => ({
    after_deploy: [callWith(setup, declared, { ...on, ...role, ...admin })],
    // Actors stay strangers: they may join a list, but never gain a power.
    each_actor:
      actor && !POWERS.test(JSON.stringify([declared.name, role]))
        ? [callWith(setup, declared, { ...on, ...role, ...actor })]
        : [],
  }));
}

/** Every opening call that the contract accepts, and then its setters too. Most will prove needless. */
export async function findAdmissions(base: World): Promise<Admission[]> {
  const { setup } = base;
  const functions = spareFunctions(setup).filter(({ name }) => !CLOSES.test(name));
  const openers = functions
    .filter(({ name }) => OPENS.test(name))
    .flatMap((item) => openingCalls(base, item));
  const setters = functions.filter(
    ({ name }) => SETS.test(name) && !OPENS.test(name) && !/admin|owner/.test(name),
  );
  const opening = await accepted(base, {
    after_deploy: openers.flatMap((item) => item.after_deploy),
    each_actor: [
      ...openers.flatMap((item) => item.each_actor),
      ...assetsOf(setup.plan)
        .filter((on) => interfaceFor(setup, on).functions.get('mint')?.args.length === 2)
        .map((on) => ({ on, call: 'mint', args: ['$actor', POCKET_MONEY] })),
    ],
  });
  const withSetters = await accepted(base, {
    ...opening,
    after_deploy: [...opening.after_deploy, ...setters.map((item) => callWith(setup, item, {}))],
  });
  const size = (item: Admission): number => item.after_deploy.length + item.each_actor.length;
  return [
    ...(size(opening) > 0 ? [opening] : []),
    ...(size(withSetters) > size(opening) ? [withSetters] : []),
  ];
}

async function accepted(base: World, candidates: Admission): Promise<Admission> {
  const world = await base.fork();
  const $actor = address(world.addressOf(HOLDER));
  const kept: Admission = { after_deploy: [], each_actor: [] };
  for (const list of ['after_deploy', 'each_actor'] as const) {
    for (const step of candidates[list].slice(0, MAX_CALLS)) {
      if (wasAccepted(await tryCall(world, step, { $actor }))) kept[list].push(step);
    }
  }
  return kept;
}

/** Drops every call without which the goal is still met, halves first. */
export async function fewestCalls(
  admission: Admission,
  meetsGoal: (fewer: Admission) => Promise<boolean>,
): Promise<Admission> {
  let kept = admission;
  for (const list of ['each_actor', 'after_deploy'] as const) {
    for (let size = kept[list].length; size >= 1; size = size === 1 ? 0 : Math.ceil(size / 2)) {
      for (let start = 0; start < kept[list].length;) {
        const fewer = { ...kept, [list]: kept[list].toSpliced(start, size) };
        if (await meetsGoal(fewer)) kept = fewer;
        else start += size;
      }
    }
  }
  return kept;
}
