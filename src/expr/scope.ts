import { withNamedCases } from '../contract/coerce.js';
import type { Expression } from '../model/expression.js';
import type { Getter, Query, Reading, Unknown, View } from '../model/reading.js';
import { describeCall, describeValue, integer, integerOf, type Value } from '../model/value.js';

/** Readings that a rule takes together, such as everybody's balance. */
export interface ReadingSet {
  members: Query[];
  /** What their sum leaves out. */
  baseline: bigint;
}

export type FoundValues = Partial<Record<string, () => Reading | Promise<Reading>>>;

/** What the names in a rule stand for, during one call. */
export interface Vocabulary {
  contract: string;
  /** Addresses by name, and names by address. */
  addresses: ReadonlyMap<string, string>;
  names: ReadonlyMap<string, string>;
  /** Lists of addresses, such as `actors`. */
  groups: ReadonlyMap<string, readonly string[]>;
  sets: ReadonlyMap<string, ReadingSet | Unknown>;
  /** Other contracts, by the expression that gives the address of each. */
  contracts: ReadonlyMap<string, Expression>;
  /** What the profile's family has found out, as it is now. */
  found: FoundValues;
  /** What is read around every call, whether or not a rule names it. */
  watched: readonly Query[];
  /** The starting state. */
  initial: View;
  /** Only what fails will be told, and the state before a call can be read after it. */
  isTerse?: boolean;
  /** Without a contract, of the one under test. */
  getter(name: string, contract?: string): Getter | Unknown;
}

/** Where an expression is evaluated: one call, seen from one moment. */
export interface Scope {
  vocabulary: Vocabulary;
  inputs: ReadonlyMap<string, Value>;
  view: View;
  before: View;
  /** Once the call is made: its `result`, its `signers` and the names of its `events`. */
  result?: Value;
  signers?: Value;
  events?: Value;
  /** A variable that stands for a set's member is read at the moment where it is used. */
  variables?: ReadonlyMap<string, Value | Query>;
}

export function scopeBefore(
  vocabulary: Vocabulary,
  view: View,
  inputs: Scope['inputs'] = new Map(),
): Scope {
  return { vocabulary, inputs, view, before: view };
}

export function earlier(scope: Scope): Scope {
  return { ...scope, view: scope.before };
}

export function isQuery(item: Value | Query): item is Query {
  return 'getter' in item;
}

/** A function's result as the rules see it. */
export function resultSeen({ baseline, method, signature, types }: Getter, value: Value): Value {
  if (baseline !== undefined && value.kind === 'integer') return integer(value.value - baseline);
  return method || !signature ? value : withNamedCases(value, signature.returns, types);
}

export async function look(query: Query, view: View): Promise<Reading> {
  const reading = await view.read(query);
  return reading.kind === 'unknown' || query.kind === 'expiry'
    ? reading
    : resultSeen(query.getter, reading);
}

export function describeQuery({ kind, getter, args }: Query, { names }: Vocabulary): string {
  const call = describeCall(getter.label, args, names);
  return kind === 'expiry' ? `the expiry of ${call}` : call;
}

export function show(reading: Reading, { names }: Vocabulary): string {
  if (reading.kind === 'unknown') return 'unknown';
  return String(integerOf(reading) ?? describeValue(reading, names));
}
