// The ways in which a function might list an asset or publish a price, going by its types.
import { builtInFeedsOf } from '../../execute/plan.js';
import type { Setup } from '../../execute/world.js';
import type { Argument, ContractCall } from '../../model/config.js';
import type { Signature } from '../../model/signature.js';
import {
  describeType,
  integerTypeOf,
  isAddressType,
  type ValueType,
} from '../../model/value-type.js';
import { isInert, isInitializer, spareFunctions } from '../../setup/candidates.js';
import { soundsLikeAToken } from '../../setup/general/names.js';
import { fillSlots, slotsOf, type Slot } from '../shared/slots.js';
import { isAssetType, soundsLikeAFeed, UPSTREAM_DECIMALS, USUAL_TICK } from './deployment.js';

export const LISTS = /^(add|list|register)_assets?$/;

/** One that is named for listing is tried even if it cannot write, which is then its fault. */
function usableFunctions(setup: Setup): Signature[] {
  return spareFunctions(setup)
    .filter(({ name }) => (!isInert(setup, name) || LISTS.test(name)) && !isInitializer(name))
    .sort((a, b) => a.name.length - b.name.length);
}

function isWide(type: ValueType): boolean {
  return /128|256/.test(integerTypeOf(type) ?? '');
}

/** Once for each party who may be the caller. */
function templatesOf(
  setup: Setup,
  { name: call, args }: Signature,
  own: (slot: Slot) => Argument | undefined,
): ContractCall[] {
  const { types } = setup.target.interface;
  const [upstream] = builtInFeedsOf(setup.plan);
  const templates = ['admin', ...(setup.plan.accounts ?? [])].map((caller) => {
    const choose = (slot: Slot): Argument | undefined => {
      const { name, type } = slot;
      if (isAssetType(setup, type)) return '$asset';
      if (!isAddressType(type)) return own(slot);
      if (soundsLikeAFeed(name) && upstream !== undefined) return `$${upstream}`;
      return soundsLikeAToken(name) ? '$address' : `$${caller}`;
    };
    return { call, args: fillSlots(args, { types, choose }) };
  });
  return [...new Map(templates.map((item) => [JSON.stringify(item), item])).values()];
}

function setting({ name, type }: Slot): Argument | undefined {
  if (!integerTypeOf(type)) return undefined;
  if (/decimals/.test(name)) return UPSTREAM_DECIMALS;
  if (/resolution/.test(name)) return USUAL_TICK;
  return /age|stale|heartbeat/.test(name) ? 86_400 : /dev|bps/.test(name) ? 100 : undefined;
}

/** Those that name an upstream or an asset, and take no price. One that only registers an upstream comes first. */
export function listingTemplates(setup: Setup): ContractCall[] {
  const { types } = setup.target.interface;
  const upstreams = builtInFeedsOf(setup.plan).map((name) => `"$${name}"`);
  return usableFunctions(setup)
    .filter(
      ({ name, args }) =>
        !/remove|delete|block|disable|pause/.test(name) &&
        slotsOf(args, types, isWide).length === 0,
    )
    .flatMap((declared) => templatesOf(setup, declared, setting))
    .filter((template) =>
      ['"$asset"', '"$address"', ...upstreams].some((name) =>
        JSON.stringify(template).includes(name),
      ),
    )
    .sort(
      (a, b) =>
        Number(JSON.stringify(a).includes('"$asset"')) -
        Number(JSON.stringify(b).includes('"$asset"')),
    );
}

/** The call that gives a price, and any that have the feed fetch it. */
export type Publishing = [ContractCall, ...ContractCall[]];

export function publishingTemplates(setup: Setup): Publishing[] {
  const { types } = setup.target.interface;
  const own = usableFunctions(setup).flatMap((declared) => {
    const slots = (isSuch: (type: ValueType) => boolean): Slot[] =>
      slotsOf(declared.args, types, isSuch);
    const integers = slots((type) => integerTypeOf(type) !== undefined);
    const price =
      integers.find(({ name }) => /price|rate|value|answer/.test(name)) ??
      integers.find(({ type }) => isWide(type));
    if (!price) return [];
    const dates = integers.filter(
      (slot) => slot !== price && /64|timepoint/.test(describeType(slot.type)),
    );
    const date = dates.find(({ name }) => /time|(^|_)(ts|at)$/.test(name)) ?? dates[0];
    const namesItsAsset =
      slots((type) => isAssetType(setup, type) || describeType(type) === 'symbol').length > 0;
    const hasAMask = slots((type) => describeType(type).startsWith('bytes')).length > 0;
    const chooser =
      (time: string) =>
      ({ name, type, path }: Slot): Argument | undefined => {
        if (!namesItsAsset && `${path}[]` === price.path) return hasAMask ? '$updates' : '$prices';
        if (path === price.path) return '$price';
        if (path === date?.path) return time;
        if (describeType(type) === 'symbol') return '$symbol';
        if (describeType(type).startsWith('bytes') && /mask|bit/.test(name)) return '$mask';
        return integerTypeOf(type) && /asset|index/.test(name) ? '$index' : undefined;
      };
    const times = date ? ['$timestamp', '$timestamp_ms'] : ['$timestamp'];
    return times.flatMap((time) =>
      templatesOf(setup, declared, chooser(time)).map((template) => ({
        template,
        isDated: date !== undefined,
      })),
    );
  });
  const ofUpstream = builtInFeedsOf(setup.plan)
    .slice(0, 1)
    .map((on) => ({ on, call: 'set_price', args: { prices: '$prices', timestamp: '$timestamp' } }));
  // One that takes a time can be told more.
  const ranked = own
    .sort((a, b) => Number(b.isDated) - Number(a.isDated))
    .map(({ template }) => template);
  const fetches = usableFunctions(setup)
    .filter(({ args }) =>
      slotsOf(args, types, (type) => !['vec', 'option'].includes(type.kind)).every(
        ({ type }) => isAddressType(type) || isAssetType(setup, type),
      ),
    )
    .flatMap((declared) => templatesOf(setup, declared, () => undefined));
  return [
    ...ofUpstream.map((one): Publishing => [one]),
    ...ranked.map((one): Publishing => [one]),
    ...ofUpstream.flatMap((one) => fetches.map((fetch): Publishing => [one, fetch])),
  ];
}
