import { compareText } from '../corpus/diagnostic.js';
import { codeHashOf } from './code-hash.js';
import { survivingMutations } from './frames.js';
import { changesAnything, isChanged } from './record.js';
import type { AccountDelta, StateRecord } from './record.js';
import { ABSENT_ACCOUNT, ZERO_WORD } from './transaction.js';
import type { Account, Mutation, Transaction } from './transaction.js';

/** An account after the transaction. Its storage holds only the slots that were written. */
interface Written extends Account {
  storage: Map<string, string>;
}

/**
 * The reference record. Events carry resulting values, so what a fork changes (EIP-6780) is in
 * the journal already, and nothing is destroyed or wiped that the journal does not show.
 */
export function normalize({ consensus, execution, preState, journal }: Transaction): StateRecord {
  if (consensus === 'Rejected') return { consensus, execution, accounts: [] };
  const accounts = Array.from(replay(preState, survivingMutations(journal)), ([address, after]) =>
    deltaOf(address, preState.get(address) ?? ABSENT_ACCOUNT, after),
  )
    .filter(changesAnything)
    .sort((a, b) => compareText(a.address, b.address));
  return { consensus, execution, accounts };
}

function replay(preState: Transaction['preState'], mutations: Mutation[]): Map<string, Written> {
  const written = new Map<string, Written>();
  for (const mutation of mutations) {
    if (mutation.kind === 'transient') continue;
    let account = written.get(mutation.address);
    if (account === undefined) {
      account = { ...(preState.get(mutation.address) ?? ABSENT_ACCOUNT), storage: new Map() };
      written.set(mutation.address, account);
    }
    switch (mutation.kind) {
      case 'nonce':
      case 'balance':
        account[mutation.kind] = mutation.value;
        break;
      case 'code':
        account.code = mutation.value;
        break;
      case 'storage':
        account.storage.set(mutation.slot, mutation.value);
    }
  }
  return written;
}

function deltaOf(address: string, before: Account, after: Written): AccountDelta {
  const original = codeHashOf(before.code);
  return {
    address,
    nonce: { original: before.nonce, current: after.nonce },
    balance: { original: before.balance, current: after.balance },
    codeHash: { original, current: after.code === before.code ? original : codeHashOf(after.code) },
    storage: Array.from(after.storage, ([slot, current]) => ({
      slot,
      original: before.storage.get(slot) ?? ZERO_WORD,
      current,
    }))
      .filter(isChanged)
      .sort((a, b) => compareText(a.slot, b.slot)),
  };
}
