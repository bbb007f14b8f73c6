import { codeHashOf } from './code-hash.js';
import { shortWord } from './hex.js';
import { ABSENT_ACCOUNT, ZERO_WORD } from './transaction.js';
import type { Account, Mutation, Transaction } from './transaction.js';

/** One value of the state: a field of an account, or one of its slots. */
export type Cell = { address: string } & (
  { field: 'nonce' | 'balance' | 'code_hash' } | { field: 'storage'; slot: string }
);

/** A nonce or a balance is a bigint, and a hash or a word is hex. */
export type CellValue = bigint | string;

export function keyOf(cell: Cell): string {
  return cell.address + (cell.field === 'storage' ? cell.slot : cell.field);
}

export function nameOf(cell: Cell): string {
  const part = cell.field === 'storage' ? `slot ${shortWord(cell.slot)}` : cell.field;
  return `account ${cell.address}, ${part}`;
}

export function showValue({ field }: Cell, value: CellValue): string {
  return field === 'storage' ? shortWord(String(value)) : String(value);
}

/** A transient write gives the persistent slot that it could be mistaken for. */
export function cellOf(mutation: Mutation): Cell {
  const { address } = mutation;
  switch (mutation.kind) {
    case 'storage':
    case 'transient':
      return { address, field: 'storage', slot: mutation.slot };
    case 'code':
      return { address, field: 'code_hash' };
    default:
      return { address, field: mutation.kind };
  }
}

export function writtenValue(mutation: Mutation): CellValue {
  return mutation.kind === 'code' ? codeHashOf(mutation.value) : mutation.value;
}

export function valueBefore({ preState }: Transaction, cell: Cell): CellValue {
  return valueIn(preState.get(cell.address) ?? ABSENT_ACCOUNT, cell);
}

export function blankValue(cell: Cell): CellValue {
  return valueIn(ABSENT_ACCOUNT, cell);
}

function valueIn(account: Account, cell: Cell): CellValue {
  switch (cell.field) {
    case 'storage':
      return account.storage.get(cell.slot) ?? ZERO_WORD;
    case 'code_hash':
      return codeHashOf(account.code);
    default:
      return account[cell.field];
  }
}
