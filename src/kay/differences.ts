import type { Path } from '../corpus/json.js';
import { keyOf, nameOf, showValue, valueBefore } from './cell.js';
import type { Cell, CellValue } from './cell.js';
import { shortWord } from './hex.js';
import { changesAnything, isChanged } from './record.js';
import type { Change, StateRecord } from './record.js';
import type { Transaction } from './transaction.js';

export interface Finding {
  subject: string;
  expected: string;
  actual: string;
}

export interface ValueDifference extends Finding {
  kind: 'original' | 'current';
  path: Path;
  cell: Cell;
  before: CellValue;
  /** The cell after the transaction, by the reference. */
  after: CellValue;
  /** The cell after the transaction, by the record at hand. */
  given: CellValue;
  isAccountListed: boolean;
}

/** `path` leads to the place in the JSON form of the record at hand. */
export type Difference =
  ValueDifference | (Finding & { kind: 'outcome' | 'order' | 'identity'; path: Path });

export function isAboutValue(difference: Difference): difference is ValueDifference {
  return difference.kind === 'original' || difference.kind === 'current';
}

/** Empty exactly if the record is the reference. A wrong order hides no other difference. */
export function differences(
  transaction: Transaction,
  reference: StateRecord,
  record: StateRecord,
): Difference[] {
  return [
    ...outcomeDifferences(reference, record),
    ...disorder(record),
    ...identities(record),
    ...valueDifferences(transaction, reference, record),
  ];
}

function* outcomeDifferences(reference: StateRecord, record: StateRecord): Generator<Difference> {
  for (const name of ['consensus', 'execution'] as const) {
    const [subject, expected, actual] = [`${name}_outcome`, reference[name], record[name]];
    if (expected !== actual) yield { kind: 'outcome', path: [subject], subject, expected, actual };
  }
}

function* disorder({ accounts }: StateRecord): Generator<Difference> {
  const misplaced = (
    path: Path,
    subject: string,
    previous: string,
    repeats: boolean,
  ): Difference =>
    repeats
      ? { kind: 'order', path, subject, expected: 'one entry', actual: 'a second entry' }
      : {
          kind: 'order',
          path,
          subject,
          expected: `a place before ${previous}`,
          actual: 'a place after it',
        };
  for (const [index, { address, storage }] of accounts.entries()) {
    const at = ['account_deltas', index];
    const previous = accounts[index - 1]?.address ?? '';
    if (address <= previous) {
      yield misplaced([...at, 'address'], `account ${address}`, previous, address === previous);
    }
    for (const [place, { slot }] of storage.entries()) {
      const previous = storage[place - 1]?.slot ?? '';
      if (slot > previous) continue;
      const subject = nameOf({ address, field: 'storage', slot });
      const path = [...at, 'storage_updates', place, 'slot'];
      yield misplaced(path, subject, `slot ${shortWord(previous)}`, slot === previous);
    }
  }
}

function* identities({ accounts }: StateRecord): Generator<Difference> {
  const identity = { kind: 'identity', expected: 'no entry without a change' } as const;
  for (const [index, delta] of accounts.entries()) {
    const { address } = delta;
    const at = ['account_deltas', index];
    for (const [place, update] of delta.storage.entries()) {
      if (isChanged(update)) continue;
      yield {
        ...identity,
        path: [...at, 'storage_updates', place, 'slot'],
        subject: nameOf({ address, field: 'storage', slot: update.slot }),
        actual: `${shortWord(update.original)} -> ${shortWord(update.current)}`,
      };
    }
    if (changesAnything(delta)) continue;
    const actual = 'an entry in which nothing changes';
    yield { ...identity, path: [...at, 'address'], subject: `account ${address}`, actual };
  }
}

interface Entry extends Change<CellValue> {
  cell: Cell;
  path: Path;
}

function entriesOf({ accounts }: StateRecord): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  function add(cell: Cell, change: Change<CellValue>, path: Path): void {
    const key = keyOf(cell);
    const first = entries.get(key);
    // A repeated entry is a fault of order. It is read as a further change of the same cell.
    if (first !== undefined && !isChanged(change)) return;
    entries.set(key, { cell, path, original: (first ?? change).original, current: change.current });
  }
  for (const [index, { address, nonce, balance, codeHash, storage }] of accounts.entries()) {
    const at = ['account_deltas', index];
    add({ address, field: 'nonce' }, nonce, [...at, 'nonce']);
    add({ address, field: 'balance' }, balance, [...at, 'balance']);
    add({ address, field: 'code_hash' }, codeHash, [...at, 'code_hash']);
    for (const [place, update] of storage.entries()) {
      const cell: Cell = { address, field: 'storage', slot: update.slot };
      add(cell, update, [...at, 'storage_updates', place]);
    }
  }
  return entries;
}

/** A record that leaves a cell out says that it has not changed. */
function* valueDifferences(
  transaction: Transaction,
  reference: StateRecord,
  record: StateRecord,
): Generator<Difference> {
  const wanted = entriesOf(reference);
  const found = entriesOf(record);
  const places = new Map(record.accounts.map(({ address }, index) => [address, index]));
  for (const [key, { cell }] of new Map([...wanted, ...found])) {
    const entry = found.get(key);
    const before = wanted.get(key)?.original ?? valueBefore(transaction, cell);
    const after = wanted.get(key)?.current ?? before;
    const given = entry?.current ?? before;
    const isOriginalWrong = entry !== undefined && entry.original !== before;
    if (given === after && !isOriginalWrong) continue;

    const place = places.get(cell.address);
    const list = place === undefined ? [] : [place, 'storage_updates'];
    const show = (from: CellValue, to: CellValue): string =>
      `${showValue(cell, from)} -> ${showValue(cell, to)}`;
    const kind = given === after ? 'original' : 'current';
    yield {
      kind,
      path: entry ? [...entry.path, kind] : ['account_deltas', ...list],
      subject: nameOf(cell),
      expected:
        before === after ? `no change from ${showValue(cell, before)}` : show(before, after),
      actual: entry ? show(entry.original, entry.current) : 'no entry',
      cell,
      before,
      after,
      given,
      isAccountListed: place !== undefined,
    };
  }
}
