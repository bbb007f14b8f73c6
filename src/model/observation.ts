import type { Call, Invocation } from './invocation.js';
import type { Method } from './method.js';
import type { Profile } from './profile.js';
import type { Value } from './value.js';
import type { Vector } from './vector.js';

/** Why there is no value, with what that makes of a check that needed it. */
export interface Unknown {
  kind: 'unknown';
  result: 'undecided' | 'not_applicable' | 'failed';
  reason: string;
  /** The method that the contract itself refused. */
  blockedBy?: string;
}

export type Reading = Value | Unknown;

export function unknown(result: Unknown['result'], reason: string, blockedBy?: string): Unknown {
  return { kind: 'unknown', result, reason, blockedBy };
}

/** Something to find out about the contract: a method's result, or when an allowance expires. */
export interface Probe {
  kind: 'read' | 'expiry';
  method: Method;
  args: Value[];
  /** Kept by `probeId`, since a resource's members are looked up many times for each call. */
  id?: string;
}

export interface Observed {
  probe: Probe;
  reading: Reading;
}

/** What was found at one moment, by `probeId`. */
export type Snapshot = ReadonlyMap<string, Observed>;

/** What is known before a call is made. */
export interface Setting {
  profile: Profile;
  vector: Vector;
  method: Method;
  contract: string;
  sequence: number;
  /** Addresses by name, and names by address. */
  actors: ReadonlyMap<string, string>;
  names: ReadonlyMap<string, string>;
  /** Those whose balances count: the fixture's actors, and whomever set-up funded. */
  holders: readonly string[];
  /** What set-up left with its own holders, which a sum of balances leaves out. */
  premint: bigint;
  standIns: ReadonlySet<string>;
  /** The names of the contract's error codes. */
  errorNames: ReadonlyMap<number, string[]>;
  inputs: ReadonlyMap<string, Value>;
}

/** All that the judge sees of one call. */
export interface Observation extends Setting {
  /** The contract's own function and arguments, which a method found by set-up names otherwise. */
  sent: Call;
  before: Snapshot;
  call: Invocation;
  after: Snapshot;
}
