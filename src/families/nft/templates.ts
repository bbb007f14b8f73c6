// The calls by which a function might mint.
import { assetsOf } from '../../execute/plan.js';
import { type World } from '../../execute/world.js';
import type { Argument, ContractCall } from '../../model/config.js';
import type { Signature } from '../../model/signature.js';
import { describeType, integerTypeOf, isAddressType } from '../../model/value-type.js';
import { isAuthority } from '../../setup/candidates.js';
import { soundsLikeAToken } from '../../setup/general/names.js';
import { fillSlots, slotsOf, type Slot } from '../shared/slots.js';

const MAX_TEMPLATES = 36;
/** For an argument that bounds a price. */
const GENEROUS = '1000000000000';

/** Each address in turn as the recipient, with each integer as the id, then as an amount, then as neither. */
export function templatesFor(
  { setup: { target, plan } }: World,
  { name: call, args }: Signature,
): ContractCall[] {
  const { types } = target.interface;
  const [asset] = assetsOf(plan);
  const isAsset = ({ name }: Slot): boolean => asset !== undefined && soundsLikeAToken(name);
  const rank = ({ name }: Slot): number =>
    Number(!/^(to|re|owner|holder|user)/.test(name)) +
    Number(isAuthority(name) && name !== 'owner');
  const people = slotsOf(args, types, isAddressType)
    .filter((slot) => !isAsset(slot))
    .sort((a, b) => rank(a) - rank(b));
  const integers = slotsOf(args, types, (type) => integerTypeOf(type) !== undefined);
  const numberings: [Slot?, string?][] = [
    ...['$id', '$amount'].flatMap((variable) =>
      integers.map((slot): [Slot, string] => [slot, variable]),
    ),
    [],
  ];
  const callers = people.length > 1 ? ['admin', ...(plan.accounts ?? []), 'actor'] : ['admin'];
  const templates = [true, false].flatMap((isLabelled) =>
    people.flatMap((recipient) =>
      callers.flatMap((caller) =>
        numberings.map(([numbered, variable]): ContractCall => {
          const choose = (slot: Slot): Argument | undefined => {
            if (slot.path === recipient.path) return '$actor';
            if (slot.path === numbered?.path) return variable;
            if (isAddressType(slot.type)) return `$${isAsset(slot) ? (asset ?? '') : caller}`;
            if (integerTypeOf(slot.type))
              return /price|pay|max/.test(slot.name) && /128/.test(describeType(slot.type))
                ? GENEROUS
                : 1;
            return isLabelled && describeType(slot.type) === 'string' ? '$label' : undefined;
          };
          return { call, args: fillSlots(args, { types, choose }) };
        }),
      ),
    ),
  );
  return [...new Map(templates.map((item) => [JSON.stringify(item), item])).values()].slice(
    0,
    MAX_TEMPLATES,
  );
}
