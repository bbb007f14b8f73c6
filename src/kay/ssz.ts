import {
  ByteVectorType,
  ContainerType,
  ListCompositeType,
  UintBigintType,
  UintNumberType,
} from '@chainsafe/ssz';

import { fromHex, toHex } from './hex.js';
import type { StateRecord } from './record.js';

export const MAX_ACCOUNTS = 16_384;
export const MAX_SLOTS = 65_536;

const CONSENSUS_CODES = { Included: 0, Rejected: 1 };
const EXECUTION_CODES = { Success: 0, Revert: 1, ExceptionalHalt: 2 };

const uint8 = new UintNumberType(1);
const uint64 = new UintBigintType(8);
const uint256 = new UintBigintType(32);
const bytes32 = new ByteVectorType(32);

const StorageEntry = new ContainerType({ slot: bytes32, original: bytes32, current: bytes32 });

const AccountEntry = new ContainerType({
  address: new ByteVectorType(20),
  nonceOriginal: uint64,
  nonceCurrent: uint64,
  balanceOriginal: uint256,
  balanceCurrent: uint256,
  codeHashOriginal: bytes32,
  codeHashCurrent: bytes32,
  storage: new ListCompositeType(StorageEntry, MAX_SLOTS),
});

const SszRecord = new ContainerType({
  consensus: uint8,
  execution: uint8,
  accounts: new ListCompositeType(AccountEntry, MAX_ACCOUNTS),
});

export interface Encoding {
  bytes: Uint8Array;
  /** 0x and 64 hex digits. */
  root: string;
}

export function fitsBits(value: bigint, bits: 64 | 256): boolean {
  return BigInt.asUintN(bits, value) === value;
}

/** The library would wrap an integer and overrun a list without a word. */
export function isEncodable({ accounts }: StateRecord): boolean {
  return (
    accounts.length <= MAX_ACCOUNTS &&
    accounts.every(
      ({ nonce, balance, storage }) =>
        storage.length <= MAX_SLOTS &&
        [nonce.original, nonce.current].every((value) => fitsBits(value, 64)) &&
        [balance.original, balance.current].every((value) => fitsBits(value, 256)),
    )
  );
}

/** SSZ-V1. The record is encoded as it stands: nothing is sorted or dropped. */
export function encodeRecord(record: StateRecord): Encoding {
  if (!isEncodable(record)) {
    throw new RangeError('The record has a list or an integer that is too large for SSZ-V1.');
  }
  const value = {
    consensus: CONSENSUS_CODES[record.consensus],
    execution: EXECUTION_CODES[record.execution],
    accounts: record.accounts.map(({ address, nonce, balance, codeHash, storage }) => ({
      address: fromHex(address),
      nonceOriginal: nonce.original,
      nonceCurrent: nonce.current,
      balanceOriginal: balance.original,
      balanceCurrent: balance.current,
      codeHashOriginal: fromHex(codeHash.original),
      codeHashCurrent: fromHex(codeHash.current),
      storage: storage.map(({ slot, original, current }) => ({
        slot: fromHex(slot),
        original: fromHex(original),
        current: fromHex(current),
      })),
    })),
  };
  return { bytes: SszRecord.serialize(value), root: toHex(SszRecord.hashTreeRoot(value)) };
}
