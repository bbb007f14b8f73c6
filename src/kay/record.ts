import type { ConsensusOutcome, ExecutionOutcome, Nonce, RecordJson } from './vector.js';

export interface Change<T> {
  original: T;
  current: T;
}

export interface StorageUpdate extends Change<string> {
  slot: string;
}

export interface AccountDelta {
  address: string;
  nonce: Change<bigint>;
  balance: Change<bigint>;
  codeHash: Change<string>;
  storage: StorageUpdate[];
}

/** The normalized state-delta record (SSR) of one transaction. Hex is in lower case. */
export interface StateRecord {
  consensus: ConsensusOutcome;
  execution: ExecutionOutcome;
  accounts: AccountDelta[];
}

export function isChanged<T>({ original, current }: Change<T>): boolean {
  return original !== current;
}

export function changesAnything({ nonce, balance, codeHash, storage }: AccountDelta): boolean {
  return isChanged(nonce) || isChanged(balance) || isChanged(codeHash) || storage.some(isChanged);
}

function mapChange<From, To>(change: Change<From>, map: (value: From) => To): Change<To> {
  return { original: map(change.original), current: map(change.current) };
}

export function recordFromJson(json: RecordJson): StateRecord {
  const lower = (hex: string): string => hex.toLowerCase();
  return {
    consensus: json.consensus_outcome,
    execution: json.execution_outcome,
    accounts: json.account_deltas.map((delta) => ({
      address: lower(delta.address),
      nonce: mapChange(delta.nonce, BigInt),
      balance: mapChange(delta.balance, BigInt),
      codeHash: mapChange(delta.code_hash, lower),
      storage: delta.storage_updates.map((update) => ({
        slot: lower(update.slot),
        ...mapChange(update, lower),
      })),
    })),
  };
}

/** A nonce above 2^53 stays a bigint, which `stringifyJson` writes exactly. */
export function recordToJson(record: StateRecord): RecordJson {
  const exact = (nonce: bigint): Nonce => (nonce > Number.MAX_SAFE_INTEGER ? nonce : Number(nonce));
  return {
    consensus_outcome: record.consensus,
    execution_outcome: record.execution,
    account_deltas: record.accounts.map((delta) => ({
      address: delta.address,
      nonce: { ...mapChange(delta.nonce, exact) },
      balance: { ...mapChange(delta.balance, String) },
      code_hash: { ...delta.codeHash },
      storage_updates: delta.storage.map((update) => ({ ...update })),
    })),
  };
}
