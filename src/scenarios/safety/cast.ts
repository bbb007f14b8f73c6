import type { WasmTarget } from '../../execute/target.js';
import type { Storage } from '../../ledger/embedded/storage.js';
import type { Signature } from '../../model/signature.js';

/** Who and what takes part in every scene. Parties and assets are addresses. */
export interface Cast {
  target: WasmTarget;
  contract: string;
  storage: Storage;
  /** Those that can be called, in order of name. */
  functions: Signature[];
  /** Honest users. Alice acts, Bob is paid, and Carol spends for Alice. */
  alice: string;
  bob: string;
  carol: string;
  /** It holds what a user does, and no honest call names it. */
  stranger: string;
  admin: string;
  /** The admin, and the accounts that set-up gave the other roles, or that hold them on a fork. */
  insiders: string[];
  standIns: string[];
  /** Where a function calls an address that it is given, a contract that agrees to everything is put here. */
  anyContract: string;
  /** The hash of such a contract's wasm, for one that deploys what it is given. */
  anyCode?: string;
  /** Real asset contracts, which every party holds. */
  assets: string[];
  /** Those of them whose admin the contract was made, beyond what set-up did. */
  administered?: string[];
  /** One that the stranger issued, and so pays nothing for. */
  worthless?: string;
  /** The hash of a wasm that only the stranger names. */
  foreignCode?: string;
  /** The getters of the contract's own books, where it is a token of any kind. */
  books?: { balance: string; supply?: string; allowance?: string };
  /** A hundredth of what a user holds. */
  amount: bigint;
}

export function usersOf({ alice, bob, carol }: Cast): string[] {
  return [alice, bob, carol];
}

export function honestOf(cast: Cast): string[] {
  return [...usersOf(cast), ...cast.insiders];
}

/** Also whoever a deployed contract, a stand-in or the wasm itself has put in charge. */
export function isInsider(cast: Cast, party: string): boolean {
  return party !== cast.stranger && !usersOf(cast).includes(party);
}

export function isACollection({ target }: Cast): boolean {
  return target.interface.functions.has('owner_of');
}

export function isInert({ target }: Cast, name: string): boolean {
  return target.inert.includes(name);
}
