import type { Path } from '../../corpus/json.js';
import { atKey, error } from '../../corpus/problem.js';
import type { Problem } from '../../corpus/problem.js';
import { quote } from '../../model/wording.js';
import { fitsBits, MAX_ACCOUNTS, MAX_SLOTS } from '../ssz.js';
import type { Balance, Nonce, VectorJson } from '../vector.js';

/** What must hold, beyond the schema, before a vector's values can be computed with. */
export function* rangeProblems(vector: VectorJson): Generator<Problem> {
  yield* keys(vector.pre_state, ['pre_state'], 'an address', 40);
  for (const [address, account] of Object.entries(vector.pre_state)) {
    const at = ['pre_state', address];
    yield* nonce(account.nonce, [...at, 'nonce']);
    yield* balance(account.balance, [...at, 'balance']);
    yield* code(account.code, [...at, 'code']);
    yield* keys(account.storage, [...at, 'storage'], 'a slot', 64);
  }
  for (const [index, event] of vector.journal_mutation_sequence.entries()) {
    const at = (key: string): Path => ['journal_mutation_sequence', index, key];
    const action = event.journal_action;
    if (action === 'NONCE_MUTATION') yield* nonce(event.new_nonce, at('new_nonce'));
    if (action === 'BALANCE_MUTATION') yield* balance(event.new_balance, at('new_balance'));
    if (action === 'CODE_MUTATION') yield* code(event.new_code, at('new_code'));
  }
  const deltas = vector.expected_normalized_ssr.account_deltas;
  const list = ['expected_normalized_ssr', 'account_deltas'];
  yield* length(deltas, list, MAX_ACCOUNTS, 'accounts');
  for (const [index, delta] of deltas.entries()) {
    for (const side of ['original', 'current'] as const) {
      yield* nonce(delta.nonce[side], [...list, index, 'nonce', side]);
      yield* balance(delta.balance[side], [...list, index, 'balance', side]);
    }
    yield* length(delta.storage_updates, [...list, index, 'storage_updates'], MAX_SLOTS, 'slots');
  }
}

function nonce(value: Nonce, path: Path): Problem[] {
  if (fitsBits(BigInt(value), 64)) return [];
  return [
    error('out-of-range', path, 'this nonce does not fit in 64 bits', 'The most is 2^64 - 1'),
  ];
}

function balance(value: Balance, path: Path): Problem[] {
  if (fitsBits(BigInt(value), 256)) return [];
  const message = 'this balance does not fit in 256 bits';
  return [error('out-of-range', path, message, 'The most is 2^256 - 1')];
}

/** The schema cannot say this: a pattern of pairs overflows the stack on long code. */
function code(hex: string, path: Path): Problem[] {
  if (hex.length % 2 === 0) return [];
  return [error('invalid-value', path, 'this code has an odd number of hex digits')];
}

function length(items: unknown[], path: Path, limit: number, noun: string): Problem[] {
  if (items.length <= limit) return [];
  const message = `this list has ${items.length} ${noun}, more than SSZ-V1's limit of ${limit}`;
  return [error('list-limit', path, message)];
}

function* keys(mapping: object, at: Path, noun: string, digits: number): Generator<Problem> {
  const seen = new Set<string>();
  for (const key of Object.keys(mapping)) {
    const path = [...at, key];
    if (key.length !== digits + 2 || !/^0x[0-9a-fA-F]*$/.test(key)) {
      const fix = `Write 0x and ${digits} hex digits`;
      yield atKey(error('invalid-key', path, `${quote(key)} is not ${noun}`, fix));
    } else if (seen.has(key.toLowerCase())) {
      const message = `key ${quote(key)} appears twice: hex in either case is the same bytes`;
      yield atKey(error('duplicate-key', path, message, 'Remove one of them'));
    }
    seen.add(key.toLowerCase());
  }
}
