import type {
  ConsensusOutcome,
  Depth,
  EventJson,
  ExecutionOutcome,
  ExtractorRequest,
  Fork,
  VectorJson,
} from './vector.js';

// From here on hex is in lower case, so equal bytes are equal strings and sort as bytes do.

export const ZERO_WORD = `0x${'0'.repeat(64)}`;
export const NO_CODE = '0x';

export interface Account {
  nonce: bigint;
  balance: bigint;
  code: string;
  storage: ReadonlyMap<string, string>;
}

export const ABSENT_ACCOUNT: Account = {
  nonce: 0n,
  balance: 0n,
  code: NO_CODE,
  storage: new Map(),
};

export type Mutation = { depth: Depth; address: string } & (
  | { kind: 'nonce' | 'balance'; value: bigint }
  | { kind: 'code'; value: string }
  | { kind: 'storage' | 'transient'; slot: string; value: string }
);

export type JournalEvent = Mutation | { kind: 'revert'; depth: Depth };

/** All that a record is made from. */
export interface Transaction {
  fork: Fork;
  consensus: ConsensusOutcome;
  execution: ExecutionOutcome;
  preState: ReadonlyMap<string, Account>;
  journal: readonly JournalEvent[];
}

export function transactionOf(vector: VectorJson): Transaction {
  const { consensus_outcome, execution_outcome } = vector.expected_normalized_ssr;
  return transactionOfRequest({ ...vector, consensus_outcome, execution_outcome });
}

export function transactionOfRequest(
  request: Omit<ExtractorRequest, 'protocol_version'>,
): Transaction {
  const accounts = Object.entries(request.pre_state).map(
    ([address, account]): [string, Account] => [
      address.toLowerCase(),
      {
        nonce: BigInt(account.nonce),
        balance: BigInt(account.balance),
        code: account.code.toLowerCase(),
        storage: new Map(
          Object.entries(account.storage).map(([slot, value]) => [
            slot.toLowerCase(),
            value.toLowerCase(),
          ]),
        ),
      },
    ],
  );
  return {
    fork: request.fork_identifier,
    consensus: request.consensus_outcome,
    execution: request.execution_outcome,
    preState: new Map(accounts),
    journal: request.journal_mutation_sequence.map(eventOf),
  };
}

export function eventOf(event: EventJson): JournalEvent {
  const depth = event.context_depth;
  const address = event.address.toLowerCase();
  switch (event.journal_action) {
    case 'NONCE_MUTATION':
      return { kind: 'nonce', depth, address, value: BigInt(event.new_nonce) };
    case 'BALANCE_MUTATION':
      return { kind: 'balance', depth, address, value: BigInt(event.new_balance) };
    case 'CODE_MUTATION':
      return { kind: 'code', depth, address, value: event.new_code.toLowerCase() };
    case 'STORAGE_MUTATION':
    case 'TRANSIENT_MUTATION': {
      const kind = event.journal_action === 'STORAGE_MUTATION' ? 'storage' : 'transient';
      const slot = event.slot.toLowerCase();
      return { kind, depth, address, slot, value: event.new_value.toLowerCase() };
    }
    case 'FRAME_REVERT':
      return { kind: 'revert', depth };
  }
}

export function isBeforeCancun(fork: Fork): boolean {
  return fork === 'LONDON' || fork === 'SHANGHAI';
}

/** What each action carries besides its step, depth and address. */
export const ACTION_FIELDS: Record<EventJson['journal_action'], readonly string[]> = {
  NONCE_MUTATION: ['new_nonce'],
  BALANCE_MUTATION: ['new_balance'],
  CODE_MUTATION: ['new_code'],
  STORAGE_MUTATION: ['slot', 'new_value'],
  TRANSIENT_MUTATION: ['slot', 'new_value'],
  FRAME_REVERT: [],
};
