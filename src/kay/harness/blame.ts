import { isDeepStrictEqual } from 'node:util';

import { blankValue, cellOf, keyOf, writtenValue } from '../cell.js';
import { differences, isAboutValue } from '../differences.js';
import type { Difference, ValueDifference } from '../differences.js';
import { survivingMutations } from '../frames.js';
import type { KayVector } from '../kay-vector.js';
import { normalize } from '../normalize.js';
import type { JournalEvent, Mutation } from '../transaction.js';
import { lifecyclesOf } from './lifecycle.js';

export type Invariant =
  'minimality' | 'determinism' | 'ordering' | 'rollback' | 'isolation' | 'fork';

/** `record` is for a difference that no invariant explains. */
export type Culprit = Invariant | 'record';

export type Blamed = [Culprit, Difference];

/** Says which invariant each difference breaks, by where the wrong value can have come from. */
export function blame(vector: KayVector, found: readonly Difference[]): Blamed[] {
  const structural = { outcome: 'record', order: 'ordering', identity: 'minimality' } as const;
  return [
    ...found.flatMap((one): Blamed[] => (isAboutValue(one) ? [] : [[structural[one.kind], one]])),
    ...blameValues(vector, found.filter(isAboutValue)),
  ];
}

function blameValues(vector: KayVector, found: ValueDifference[]): Blamed[] {
  const all = (culprit: Culprit): Blamed[] => found.map((one) => [culprit, one]);
  if (found.length === 0 || vector.reference.consensus === 'Rejected') return all('record');
  const misreading = MISREADINGS.find(([, misread]) => reproduces(vector, misread, found));
  if (misreading !== undefined) return all(misreading[0]);

  const suspectsOf = tracer(vector);
  const traced = found.map((one) => ({ one, suspects: suspectsOf(one) }));
  // One fault is likelier than two.
  const shared = traced[0]?.suspects.find((suspect) =>
    traced.every(({ suspects }) => suspects.includes(suspect)),
  );
  if (shared !== undefined) return all(shared);
  // An extractor that loses changes anywhere also loses them where an invariant would explain it.
  const losesChanges = traced.some(({ one, suspects }) => isLost(one) && suspects.length === 0);
  return traced.map(({ one, suspects: [first] }): Blamed => [
    first === undefined || (losesChanges && isLost(one) && first !== 'minimality')
      ? 'record'
      : first,
    one,
  ]);
}

function isLost({ given, before }: ValueDifference): boolean {
  return given === before;
}

type Misreading = (journal: readonly JournalEvent[]) => JournalEvent[];

/** Common ways to misread a journal. One that gives the very same wrong record is the cause. */
const MISREADINGS: [Invariant, Misreading][] = [
  ['rollback', (journal) => journal.filter(({ kind }) => kind !== 'revert')],
  [
    'isolation',
    (journal) =>
      journal.map((event) => (event.kind === 'transient' ? { ...event, kind: 'storage' } : event)),
  ],
  ['rollback', (journal) => journal.map((event) => ({ ...event, depth: 1 }))],
  ['rollback', revertingSiblings],
];

/** Takes a revert to undo everything at its depth or deeper, even in calls that had returned. */
function revertingSiblings(journal: readonly JournalEvent[]): JournalEvent[] {
  let reverted: number | bigint = Infinity;
  const kept: JournalEvent[] = [];
  for (const event of journal.toReversed()) {
    if (event.depth >= reverted) continue;
    if (event.kind === 'revert') reverted = event.depth;
    else kept.push(event);
  }
  return kept.reverse();
}

function reproduces(vector: KayVector, misread: Misreading, found: ValueDifference[]): boolean {
  const { transaction, reference } = vector;
  const record = normalize({ ...transaction, journal: misread(transaction.journal) });
  const byCell = (list: ValueDifference[]): Map<string, unknown> =>
    new Map(list.map(({ cell, given }) => [keyOf(cell), given]));
  const predicted = differences(transaction, reference, record).filter(isAboutValue);
  return isDeepStrictEqual(byCell(predicted), byCell(found));
}

/** Gives the invariants whose breach would account for a wrong value, likeliest first. */
function tracer({ transaction }: KayVector): (difference: ValueDifference) => Invariant[] {
  const survivors = new Set(survivingMutations(transaction.journal));
  const lifecycles = lifecyclesOf(transaction);
  const writesByCell = new Map<string, Mutation[]>();
  for (const event of transaction.journal) {
    if (event.kind === 'revert') continue;
    const key = keyOf(cellOf(event));
    const writes = writesByCell.get(key) ?? [];
    writesByCell.set(key, writes);
    writes.push(event);
  }
  const isReverted = (write: Mutation): boolean =>
    write.kind !== 'transient' && !survivors.has(write);

  return ({ kind, cell, before, after, given, isAccountListed }) => {
    const writes = writesByCell.get(keyOf(cell)) ?? [];
    // A round trip that is listed from a value on the way was not culled.
    if (kind === 'original') return before === after && writes.length > 0 ? ['minimality'] : [];
    const sources = writes.filter((write) => writtenValue(write) === given);
    const wasHeld = given === before || sources.length > 0;
    const lifecycle = lifecycles.get(cell.address);
    const isOfLifecycle =
      lifecycle === 'destroyed' ||
      (lifecycle === 'created' &&
        (!isAccountListed || cell.field === 'nonce' || cell.field === 'code_hash'));
    const evidence: [Invariant, boolean][] = [
      ['isolation', sources.some((write) => write.kind === 'transient')],
      ['rollback', sources.some(isReverted)],
      ['fork', isOfLifecycle && (wasHeld || given === blankValue(cell))],
      // A revert that restores the wrong value, or a transient write that erases a real one.
      ['rollback', writes.some(isReverted) && (wasHeld || given === blankValue(cell))],
      ['isolation', writes.some((write) => write.kind === 'transient') && given === before],
    ];
    return evidence.filter(([, holds]) => holds).map(([invariant]) => invariant);
  };
}
