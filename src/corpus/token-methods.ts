import type { Method } from '../model/method.js';
import { integerTypeOf, isAddressType } from '../model/value-type.js';

/** The methods through which a token's fixture is reached and read. A profile may have none of them. */
export interface TokenMethods {
  balance?: Method;
  allowance?: Method;
  approve?: Method;
  transfer?: Method;
  supply?: Method;
}

const found = new WeakMap<readonly Method[], TokenMethods>();

export function tokenMethodsIn(methods: readonly Method[]): TokenMethods {
  const known = found.get(methods) ?? search(methods);
  found.set(methods, known);
  return known;
}

function search(methods: readonly Method[]): TokenMethods {
  const usable = methods.filter((method) => method.requirement !== 'forbidden');
  const named = (name: string, arity: number): Method | undefined =>
    usable.find((method) => method.name === name && method.args.length === arity);
  const holdings = usable.filter(readsAHolding);
  return {
    balance: named('balance', 1) ?? (holdings.length === 1 ? holdings[0] : undefined),
    allowance: named('allowance', 2),
    approve: named('approve', 4),
    transfer: named('transfer', 3),
    supply: usable.find((method) => method.found_by_setup === 'supply') ?? named('total_supply', 0),
  };
}

function readsAHolding({ mutability, args, returns }: Method): boolean {
  return (
    mutability === 'readonly' &&
    args.length === 1 &&
    args.every((arg) => isAddressType(arg.type)) &&
    integerTypeOf(returns) === 'i128'
  );
}
