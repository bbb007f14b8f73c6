import type { Method } from './method.js';
import { integerTypeOf, isAddressType } from './value-type.js';

/** The methods through which a fixture is reached and read. A profile may have none of them. */
export interface FixtureMethods {
  balance?: Method;
  allowance?: Method;
  approve?: Method;
  transfer?: Method;
  supply?: Method;
}

export function fixtureMethods(methods: readonly Method[]): FixtureMethods {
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
    integerTypeOf(returns.type) === 'i128'
  );
}
