// KAY documents as they are written. The schemas in schema/kay-*.schema.json derive from these.

/** @pattern ^0x[0-9a-fA-F]{40}$ */
export type Address = string;

/** @pattern ^0x[0-9a-fA-F]{64}$ */
export type Word = string;

/** @pattern ^0x[0-9a-fA-F]*$ */
export type Bytes = string;

/**
 * Digits in quotes, below 2^256.
 * @pattern ^[0-9]+$
 * @maxLength 1000
 */
export type Balance = string;

/**
 * Below 2^64. It may be above 2^53, and must be read exactly.
 * @asType integer
 * @minimum 0
 */
export type Nonce = number | bigint;

/** @asType integer */
export type Integer = number | bigint;

/**
 * @asType integer
 * @minimum 1
 */
export type Depth = number | bigint;

/** @pattern ^KS-(ST|RB|LC|TS|OR)-[0-9]{3}$ */
export type VectorId = string;

export type KayCategory = 'Storage' | 'Rollback' | 'Lifecycle' | 'Transient' | 'Ordering';
export type ComplianceLevel = 'MUST' | 'SHOULD' | 'OPTIONAL' | 'INFORMATIONAL';
export type Fork = 'LONDON' | 'SHANGHAI' | 'CANCUN' | 'PRAGUE' | 'OSAKA';
export type ConsensusOutcome = 'Included' | 'Rejected';
export type ExecutionOutcome = 'Success' | 'Revert' | 'ExceptionalHalt';

/** The published vectors carry notes under keys of their own, at any level. */
interface Open {
  [key: string]: unknown;
}

export interface AccountJson extends Open {
  nonce: Nonce;
  balance: Balance;
  code: Bytes;
  /** By slot. An unlisted slot is zero. */
  storage: Record<string, Word>;
}

interface Entry extends Open {
  step: Integer;
  context_depth: Depth;
  address: Address;
}

export interface NonceMutationJson extends Entry {
  journal_action: 'NONCE_MUTATION';
  new_nonce: Nonce;
}

export interface BalanceMutationJson extends Entry {
  journal_action: 'BALANCE_MUTATION';
  new_balance: Balance;
}

export interface CodeMutationJson extends Entry {
  journal_action: 'CODE_MUTATION';
  new_code: Bytes;
}

export interface StorageMutationJson extends Entry {
  journal_action: 'STORAGE_MUTATION';
  slot: Word;
  new_value: Word;
}

export interface TransientMutationJson extends Entry {
  journal_action: 'TRANSIENT_MUTATION';
  slot: Word;
  new_value: Word;
}

export interface FrameRevertJson extends Entry {
  journal_action: 'FRAME_REVERT';
}

/** @discriminator journal_action */
export type EventJson =
  | NonceMutationJson
  | BalanceMutationJson
  | CodeMutationJson
  | StorageMutationJson
  | TransientMutationJson
  | FrameRevertJson;

export interface StorageUpdateJson extends Open {
  slot: Word;
  original: Word;
  current: Word;
}

export interface AccountDeltaJson extends Open {
  address: Address;
  nonce: { original: Nonce; current: Nonce; [key: string]: unknown };
  balance: { original: Balance; current: Balance; [key: string]: unknown };
  code_hash: { original: Word; current: Word; [key: string]: unknown };
  storage_updates: StorageUpdateJson[];
}

export interface RecordJson extends Open {
  consensus_outcome: ConsensusOutcome;
  execution_outcome: ExecutionOutcome;
  account_deltas: AccountDeltaJson[];
}

/** A KAY Sentinel validation vector. */
export interface VectorJson extends Open {
  vector_id: VectorId;
  category: KayCategory;
  compliance_level: ComplianceLevel;
  /** FAIL: the record shown is a wrong one, which an extractor must not give. */
  expected_result: 'PASS' | 'FAIL';
  description: string;
  specification_version: string;
  fork_identifier: Fork;
  /** By address. An unlisted account has nonce 0, balance 0 and no code. */
  pre_state: Record<string, AccountJson>;
  journal_mutation_sequence: EventJson[];
  expected_normalized_ssr: RecordJson;
}

export interface ManifestEntry extends Open {
  vector_id: VectorId;
  serialized_length: Integer;
  expected_root_hash: Word;
}

/** The SSZ-V1 length and root of each vector's expected record. */
export interface Manifest extends Open {
  profile_id: 'SSZ-V1';
  vector_targets: ManifestEntry[];
}

/** What an extractor reads on stdin. */
export interface ExtractorRequest {
  protocol_version: 1;
  fork_identifier: Fork;
  consensus_outcome: ConsensusOutcome;
  execution_outcome: ExecutionOutcome;
  pre_state: Record<string, AccountJson>;
  journal_mutation_sequence: EventJson[];
}

/** What an extractor writes on stdout. */
export interface ExtractorAnswer extends Open {
  record: RecordJson;
  /** The record's SSZ-V1 serialization. */
  ssz: Bytes;
  /** The record's hash tree root. */
  root: Word;
}
