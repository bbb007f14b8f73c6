// The deployments to try for a feed: with both kinds of asset, in either unit of time, and with an upstream.
import { CONSTRUCTOR } from '../../contract/interface.js';
import { assetsOf, BUILT_IN_FEED, type Plan } from '../../execute/plan.js';
import type { Project } from '../../execute/world.js';
import type { Argument, Arguments, Collaborator, SetupConfig } from '../../model/config.js';
import {
  describeType,
  integerTypeOf,
  isAddressType,
  type ValueType,
} from '../../model/value-type.js';
import { spareFunctions } from '../../setup/candidates.js';
import { fillSlots, slotsOf, type Slot } from '../shared/slots.js';

export const USUAL_TICK = 300;
export const UPSTREAM_DECIMALS = 14;
const A_DAY = 86_400;
export const QUOTED_ASSET = 'quoted_asset';
export const OUR_ASSETS: Argument[] = [
  ['Stellar', `$${QUOTED_ASSET}`],
  ['Other', 'BTC'],
  ['Other', 'ETH'],
];
export const A_NEW_ASSET = ['Other', 'NEW'];
const OUR_BASE = ['Other', 'USD'];
const READS = ['lastprice', 'price', 'prices', 'base', 'assets', 'resolution'];

export function soundsLikeAFeed(name: string): boolean {
  return (
    /oracle|feed|upstream|source|reflector/.test(name) &&
    !/admin|owner|feeder|asset|decimal/.test(name)
  );
}

export function assetTypeOf({ profile }: Project): ValueType {
  const lastprice = profile.methods.find(({ name }) => name === 'lastprice');
  return lastprice?.args[0]?.type ?? { kind: 'custom', name: 'Asset' };
}

export function isAssetType(project: Project, type: ValueType): boolean {
  return describeType(type) === describeType(assetTypeOf(project));
}

/** With a choice of arguments in each call that set-up guessed. What the config states stays. */
function refitted(
  project: Project,
  plan: Plan,
  stated: SetupConfig,
  choose: (slot: Slot) => Argument | undefined,
): Plan {
  const { functions, types } = project.target.interface;
  const refit = (name: string, given?: Arguments): Record<string, Argument> =>
    fillSlots(functions.get(name)?.args ?? [], { types, choose }, given);
  const fixed = stated.constructor_args;
  return {
    ...plan,
    constructor_args: Array.isArray(fixed)
      ? fixed
      : plan.constructor_args && { ...refit(CONSTRUCTOR, plan.constructor_args), ...fixed },
    after_deploy: plan.after_deploy.map((step) =>
      step.on !== undefined || stated.after_deploy?.some(({ call }) => call === step.call)
        ? step
        : { ...step, args: refit(step.call, step.args) },
    ),
  };
}

function ownChoices(project: Project, unit?: number): (slot: Slot) => Argument | undefined {
  return ({ name, type, path }) => {
    if (type.kind === 'vec' && isAssetType(project, type.element)) return OUR_ASSETS;
    if (isAssetType(project, type)) return /base|quote/.test(path) ? OUR_BASE : OUR_ASSETS[0];
    if (unit === undefined || !integerTypeOf(type)) return undefined;
    if (/decimals/.test(name) && /upstream|source|oracle|feed/.test(name)) return UPSTREAM_DECIMALS;
    if (/resolution|tick(_|$)|interval/.test(name)) return USUAL_TICK * unit;
    return /retention|period/.test(name) && describeType(type) === 'u64' ? A_DAY * unit : undefined;
  };
}

/** The stand-ins that were read as a feed, the idle parties named like one, or one for a function that registers it. */
function upstreamsOf(
  project: Project,
  { collaborators, accounts = [] }: Plan,
  stated: SetupConfig,
): string[] {
  const { target } = project;
  if (target.kind !== 'wasm' || !target.callsOthers) return [];
  const isOurs = (name: string): boolean =>
    !Object.hasOwn(stated.collaborators ?? {}, name) && !stated.accounts?.includes(name);
  const read = Object.entries(collaborators).flatMap(([name, item]) =>
    'stand_in' in item && (soundsLikeAFeed(name) || READS.some((one) => one in item.stand_in))
      ? name
      : [],
  );
  const found = [...read, ...accounts.filter(soundsLikeAFeed)].filter(isOurs);
  const registers = spareFunctions(project).some(({ args }) =>
    slotsOf(args, target.interface.types, isAddressType).some(({ name }) => soundsLikeAFeed(name)),
  );
  return found.length === 0 && registers && isOurs('upstream') ? ['upstream'] : found;
}

/** They all serve the prices that the first is given. */
function withUpstreams(
  plan: Plan,
  names: readonly string[],
  base: Argument,
  isPrimed: boolean,
): Plan {
  const accounts = plan.accounts?.filter((name) => !names.includes(name));
  const tokens = [...assetsOf(plan), ...(accounts ?? [])].filter((name) => name !== QUOTED_ASSET);
  const feeds = names.map((name, i): [string, Collaborator] => [
    name,
    {
      wasm: BUILT_IN_FEED,
      constructor_args: {
        admin: '$admin',
        base,
        assets: [...OUR_ASSETS, ...tokens.map((token) => ['Stellar', `$${token}`]), OUR_BASE],
        decimals: UPSTREAM_DECIMALS,
        resolution: USUAL_TICK,
        follows: i === 0 ? null : `$${names[0] ?? ''}`,
        opening_price: isPrimed ? String(10n ** BigInt(UPSTREAM_DECIMALS)) : null,
      },
    },
  ]);
  const others = Object.entries(plan.collaborators).filter(([name]) => !names.includes(name));
  return { ...plan, accounts, collaborators: Object.fromEntries([...others, ...feeds]) };
}

/** The likeliest first. */
export function deploymentsOf(project: Project, general: Plan, stated: SetupConfig): Plan[] {
  const plan = {
    ...general,
    collaborators: { [QUOTED_ASSET]: { asset: 'QUOTED' }, ...general.collaborators },
  };
  const upstreams = upstreamsOf(project, plan, stated);
  const own = [
    ...[1, 1000, undefined].map((unit) =>
      refitted(project, plan, stated, ownChoices(project, unit)),
    ),
    plan,
  ].map((one) => withoutUnused(one, general, stated));
  const bases = [OUR_BASE, ...assetsOf(general).map((name) => ['Stellar', `$${name}`])];
  const adapted =
    upstreams.length === 0
      ? []
      : own.flatMap((one) =>
          [false, true].flatMap((isPrimed) =>
            bases.map((base) => withUpstreams(one, upstreams, base, isPrimed)),
          ),
        );
  return [...new Map([...adapted, ...own].map((one) => [JSON.stringify(one), one])).values()];
}

/** Without the parties that only the general search's arguments named. */
function withoutUnused(plan: Plan, general: Plan, stated: SetupConfig): Plan {
  const namedIn = ({ constructor_args, after_deploy }: Plan, name: string): boolean =>
    JSON.stringify([constructor_args, after_deploy]).includes(`"$${name}"`);
  const isKept = (name: string): boolean =>
    namedIn(plan, name) ||
    !namedIn(general, name) ||
    JSON.stringify(stated).includes(name) ||
    JSON.stringify(plan.collaborators).includes(`"$${name}"`);
  return {
    ...plan,
    accounts: plan.accounts?.filter(isKept),
    collaborators: Object.fromEntries(
      Object.entries(plan.collaborators).filter(([name]) => isKept(name)),
    ),
  };
}
