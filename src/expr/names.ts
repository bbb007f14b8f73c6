import type { Expression, NameRef } from '../model/expression.js';
import { isUnknown, unknown, type Query, type Reading } from '../model/reading.js';
import { address } from '../model/value.js';
import { isQuery, type ReadingSet, type Scope } from './scope.js';

export type Referent =
  | Reading
  | { kind: 'member'; query: Query }
  | { kind: 'contract'; address: Expression }
  | { kind: 'found'; read: () => Reading | Promise<Reading> }
  | { kind: 'set'; set: ReadingSet };

/** An id may have hyphens, which text spells as underscores. */
export function keyIn(entries: ReadonlyMap<string, unknown>, name: string): string {
  return entries.has(name) ? name : name.replaceAll('_', '-');
}

/** What a name stands for. The type checker looks in the same order. */
export function resolve({ name, namespace, muxedId }: NameRef, scope: Scope): Referent {
  const { addresses, contracts, contract, found, groups, sets } = scope.vocabulary;
  const looksIn = (place: NameRef['namespace']): boolean => (namespace ?? place) === place;

  const variable = looksIn('variable') ? scope.variables?.get(name) : undefined;
  if (variable) return isQuery(variable) ? { kind: 'member', query: variable } : variable;
  const input = looksIn('input') ? scope.inputs.get(name) : undefined;
  if (input) return input;
  const read = !namespace && Object.hasOwn(found, name) && found[name];
  if (read) return { kind: 'found', read };
  const other = looksIn('actor') ? contracts.get(keyIn(contracts, name)) : undefined;
  if (other) return { kind: 'contract', address: other };
  const actor =
    looksIn('actor') &&
    (addresses.get(keyIn(addresses, name)) ?? (name === 'self' ? contract : undefined));
  if (actor) return { kind: 'address', value: actor, ...(muxedId && { muxedId: BigInt(muxedId) }) };
  const set = looksIn('set') ? sets.get(name) : undefined;
  if (set) return isUnknown(set) ? set : { kind: 'set', set };
  const group = namespace ? undefined : groups.get(name);
  if (group) return { kind: 'vec', items: group.map(address) };

  if (name === 'result' && !namespace)
    return scope.result ?? unknown('not_applicable', 'the call returned nothing');
  if ((name === 'signers' || name === 'events') && !namespace)
    return scope[name] ?? unknown('not_applicable', 'the call was not accepted');
  return unknown(
    'not_applicable',
    namespace === 'actor' ? `there is no actor ${name}` : `the call has no argument ${name}`,
  );
}
