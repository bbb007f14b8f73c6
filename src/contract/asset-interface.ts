import type { Signature } from '../model/signature.js';
import { primitive, type PrimitiveName } from '../model/value-type.js';
import type { ContractInterface } from './interface.js';

type Row = [returns: PrimitiveName, args?: Record<string, PrimitiveName>];

const FUNCTIONS: Record<string, Row> = {
  admin: ['address'],
  allowance: ['i128', { from: 'address', spender: 'address' }],
  approve: [
    'void',
    { from: 'address', spender: 'address', amount: 'i128', live_until_ledger: 'u32' },
  ],
  authorized: ['bool', { id: 'address' }],
  balance: ['i128', { id: 'address' }],
  burn: ['void', { from: 'address', amount: 'i128' }],
  burn_from: ['void', { spender: 'address', from: 'address', amount: 'i128' }],
  clawback: ['void', { from: 'address', amount: 'i128' }],
  decimals: ['u32'],
  mint: ['void', { to: 'address', amount: 'i128' }],
  name: ['string'],
  set_admin: ['void', { new_admin: 'address' }],
  set_authorized: ['void', { id: 'address', authorize: 'bool' }],
  symbol: ['string'],
  transfer: ['void', { from: 'address', to: 'muxed_address', amount: 'i128' }],
  transfer_from: ['void', { spender: 'address', from: 'address', to: 'address', amount: 'i128' }],
  trust: ['void', { addr: 'address' }],
};

const ERRORS: Record<number, string> = {
  2: 'OperationNotSupportedError',
  3: 'AlreadyInitializedError',
  4: 'UnauthorizedError',
  5: 'AuthenticationError',
  6: 'AccountMissingError',
  7: 'AccountIsNotClassic',
  8: 'NegativeAmountError',
  9: 'AllowanceError',
  10: 'BalanceError',
  11: 'BalanceDeauthorizedError',
  12: 'OverflowError',
  13: 'TrustlineMissingError',
  14: 'InsufficientAccountReserve',
  15: 'TooManyAccountSubentries',
};

function functionOf([name, [returns, args = {}]]: [string, Row]): [string, Signature] {
  const parameters = Object.entries(args).map(([arg, type]) => ({
    name: arg,
    type: primitive(type),
  }));
  return [name, { name, args: parameters, returns: primitive(returns) }];
}

/** The Stellar Asset Contract is part of the host, so no wasm declares its interface. */
export const ASSET_INTERFACE: ContractInterface = {
  functions: new Map(Object.entries(FUNCTIONS).map(functionOf)),
  types: new Map(),
  errors: new Map(Object.entries(ERRORS).map(([code, name]) => [Number(code), [name]])),
};
