// Wrong normalizers, one for each invariant. Each is the reference with one thing changed.
import { normalize } from '../../src/kay/index.js';

const ZERO_WORD = `0x${'0'.repeat(64)}`;
const withJournal = (change) => (transaction) =>
  normalize({ ...transaction, journal: change(transaction.journal, transaction) });

/** Keeps a slot that was written and ends as it began, in an account that is listed anyway. */
function keepsUnchangedSlots(transaction) {
  const record = normalize(transaction);
  for (const { address, storage } of record.accounts) {
    for (const { kind, slot, address: at } of transaction.journal) {
      if (kind !== 'storage' || at !== address || storage.some((kept) => kept.slot === slot))
        continue;
      const value = transaction.preState.get(address)?.storage.get(slot) ?? ZERO_WORD;
      storage.push({ slot, original: value, current: value });
    }
    storage.sort((a, b) => (a.slot < b.slot ? -1 : 1));
  }
  return record;
}

function listsAccountsAsFirstWritten(transaction) {
  const record = normalize(transaction);
  const first = ({ address }) =>
    transaction.journal.findIndex((event) => event.address === address);
  return { ...record, accounts: record.accounts.toSorted((a, b) => first(a) - first(b)) };
}

/** Loses a write that comes straight after another account's, so interleaving matters. */
const dependsOnInterleaving = withJournal((journal) =>
  journal.filter((event, index) => {
    const previous = journal[index - 1];
    const isSwitch = previous?.depth === event.depth && previous.address !== event.address;
    return !(event.kind === 'storage' && isSwitch);
  }),
);

/** Spares the nonce of an old contract on every fork, as only CANCUN and later may. */
const appliesEip6780Everywhere = withJournal((journal, { preState }) =>
  journal.filter(
    ({ kind, address, value }) =>
      !(kind === 'nonce' && value === 0n && preState.get(address)?.nonce > 0n),
  ),
);

export const FAULTS = {
  Minimality: keepsUnchangedSlots,
  Determinism: dependsOnInterleaving,
  Ordering: listsAccountsAsFirstWritten,
  Rollback: withJournal((journal) => journal.filter(({ kind }) => kind !== 'revert')),
  Isolation: withJournal((journal) =>
    journal.map((event) => (event.kind === 'transient' ? { ...event, kind: 'storage' } : event)),
  ),
  Fork: appliesEip6780Everywhere,
};
