import type { Method } from './method.js';
import type { Signature, UserTypes } from './signature.js';
import { spell, type Value } from './value.js';

/** Why there is no value, with what that makes of a check that needed it. */
export interface Unknown {
  kind: 'unknown';
  result: 'undecided' | 'not_applicable' | 'failed';
  reason: string;
  /** The method that the contract itself refused. */
  blockedBy?: string;
  /** A contract refused the read, of its own accord. */
  isRefusal?: boolean;
}

export type Reading = Value | Unknown;

export function unknown(result: Unknown['result'], reason: string, blockedBy?: string): Unknown {
  return { kind: 'unknown', result, reason, blockedBy };
}

export function isUnknown(item: unknown): item is Unknown {
  return typeof item === 'object' && item !== null && 'kind' in item && item.kind === 'unknown';
}

/** All of the items, or the first that is unknown. */
export function allKnown<Item>(items: readonly (Item | Unknown)[]): Item[] | Unknown {
  const known: Item[] = [];
  for (const item of items) {
    if (isUnknown(item)) return item;
    known.push(item);
  }
  return known;
}

/** A function that a rule may read. */
export interface Getter {
  contract: string;
  name: string;
  /** As a report names it, such as balance or usdc.balance. */
  label: string;
  /** Where it is one of the profile's, which the contract may name otherwise. */
  method?: Method;
  /** Absent where the contract's interface is not known. */
  signature?: Signature;
  types: UserTypes;
  /** What the rules leave out of its result, such as the supply that set-up issued. */
  baseline?: bigint;
}

/** Something to find out about a contract: what a getter gives, or when that expires. */
export interface Query {
  kind: 'result' | 'expiry';
  getter: Getter;
  args: Value[];
  /** The same for the same question. */
  id: string;
}

export function queryOf(getter: Getter, args: Value[], kind: Query['kind'] = 'result'): Query {
  const { method, contract, name } = getter;
  const id = `${kind} ${method ? '' : contract} ${name} ${args.map((arg) => spell(arg)).join()}`;
  return { kind, getter, args, id };
}

/** The ledger at one moment. It reads when it is asked, and remembers. */
export interface View {
  readonly sequence: number;
  timestamp(): Promise<number>;
  read(query: Query): Promise<Reading>;
}
