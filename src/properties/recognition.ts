// Which standards a contract is meant to meet, by its functions, their types and its own claims.
import type { ContractInterface } from '../contract/interface.js';
import { refOf, standardOf } from '../corpus/find-profile.js';
import type { Method } from '../model/method.js';
import type { Profile } from '../model/profile.js';
import { showsSign, type Terms } from '../model/terms.js';
import { describeType, integerTypeOf, isAddressType, type ValueType } from '../model/value-type.js';
import { isOpaque, plainlyImplements } from './interface.js';

type Declared = Pick<ContractInterface, 'functions' | 'undeclared' | 'claims'>;

interface Catalog {
  profiles: Profile[];
}

/** Of the same sort. Whether it is the very type is for the profile to judge. */
function resembles(declared: ValueType, wanted: ValueType, types: Terms['types']): boolean {
  if (isOpaque(declared) || describeType(wanted) === 'void') return true;
  if (declared.kind === 'option' && wanted.kind === 'option')
    return resembles(declared.some, wanted.some, types);
  if (declared.kind === 'vec' && wanted.kind === 'vec')
    return resembles(declared.element, wanted.element, types);
  if (
    integerTypeOf(wanted) ??
    (wanted.kind === 'custom' && types.get(wanted.name)?.kind === 'choice')
  )
    return integerTypeOf(declared) !== undefined;
  return isAddressType(wanted)
    ? isAddressType(declared)
    : describeType(declared) === describeType(wanted);
}

function showsASign({ functions }: Declared, { methods, detect, terms }: Profile): boolean {
  const hasItsArity = ({ name, args }: Method): boolean =>
    functions.get(name)?.args.length === args.length;
  const has = (name: string): boolean => {
    const [method, declared] = [methods.find((item) => item.name === name), functions.get(name)];
    if (!method || !declared || !hasItsArity(method)) return false;
    return (
      resembles(declared.returns, method.returns, terms.types) &&
      declared.args.every(({ type }, i) =>
        resembles(type, method.args[i]?.type ?? type, terms.types),
      )
    );
  };
  return (
    detect.some((sign) => showsSign(sign, has)) ||
    methods.filter(({ requirement }) => requirement === 'required').every(hasItsArity)
  );
}

/** With those that come with them, which follow. */
export function withCompanions(chosen: readonly Profile[], { profiles }: Catalog): Profile[] {
  const all = [...chosen];
  for (const { with: refs } of all) {
    const missing = refs.filter((ref) => !all.some((one) => (one.base ?? refOf(one)) === ref));
    all.push(...profiles.filter((profile) => missing.includes(refOf(profile))));
  }
  return all;
}

/** The most specific first, so a token's comes last. */
export function standardsOf(declared: Declared, corpus: Catalog): Profile[] {
  const isClaimed = ({ sep }: Profile): boolean =>
    sep !== undefined && declared.claims?.includes(sep) === true;
  const signed = corpus.profiles.filter(
    (profile) => profile.detect.length > 0 && (isClaimed(profile) || showsASign(declared, profile)),
  );
  const token = standardOf(corpus);
  const isAToken = token && (isClaimed(token) || plainlyImplements(declared, token));
  return withCompanions([...new Set([...signed, ...(isAToken ? [token] : [])])], corpus);
}

/** A config's profile takes the place of the standard that it is or extends. Undefined where it is none of them. */
export function inPlaceOfItsBase(
  named: Profile,
  standards: readonly Profile[],
): Profile[] | undefined {
  const at = standards.findIndex((standard) => refOf(standard) === named.base);
  return at < 0 ? undefined : standards.with(at, named);
}
