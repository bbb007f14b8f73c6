import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { tsImport } from 'tsx/esm/api';

const ROUNDS = 9;
const hex = (value, digits) => `0x${value.toString(16).padStart(digits, '0')}`;

function vectorOf(journal) {
  return {
    vector_id: 'KS-ST-001',
    category: 'Storage',
    compliance_level: 'MUST',
    expected_result: 'PASS',
    description: 'A long journal.',
    specification_version: '1.0.0',
    fork_identifier: 'CANCUN',
    pre_state: {},
    journal_mutation_sequence: journal,
    expected_normalized_ssr: { consensus_outcome: 'Included', execution_outcome: 'Success' },
  };
}

/** All six actions over 100 accounts of 64 slots, in frames that nest and revert. Seeded. */
function mixedJournal(length) {
  let seed = 7;
  const below = (bound) => Math.floor(((seed = (seed * 48_271) % 2_147_483_647) / 2 ** 31) * bound);
  const write = (journal_action) => ({
    journal_action,
    slot: hex(below(64), 64),
    new_value: hex(below(4), 64),
  });
  const actions = [
    () => ({ journal_action: 'FRAME_REVERT' }),
    () => ({ journal_action: 'CODE_MUTATION', new_code: hex(below(256), 2) }),
    () => ({ journal_action: 'NONCE_MUTATION', new_nonce: below(100) }),
    () => ({ journal_action: 'BALANCE_MUTATION', new_balance: String(below(100)) }),
    () => write('TRANSIENT_MUTATION'),
  ];
  let depth = 1;
  return Array.from({ length }, (_, index) => {
    depth = Math.min(8, Math.max(1, depth + below(3) - 1));
    // A revert at depth 1 would leave little to normalize.
    const action = actions[depth > 1 ? below(12) : 1 + below(11)]?.() ?? write('STORAGE_MUTATION');
    return { step: index + 1, context_depth: depth, address: hex(below(100), 40), ...action };
  });
}

/** The first half of the events open a frame each, and the rest return: the worst case for merging. */
function deepJournal(length) {
  return mixedJournal(length).map((event, index) => ({
    ...event,
    context_depth: 1 + Math.min(index, length - 1 - index),
    ...(event.journal_action === 'FRAME_REVERT' && {
      journal_action: 'NONCE_MUTATION',
      new_nonce: 1,
    }),
  }));
}

function time(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function scaling({ normalize, transactionOf }, name, journalOf) {
  const transactions = [100_000, 1_000_000].map((length) =>
    transactionOf(vectorOf(journalOf(length))),
  );
  // The sizes take turns, so that a busy moment of the machine weighs on both.
  const rounds = Array.from({ length: ROUNDS }, () =>
    transactions.map((transaction) => time(() => normalize(transaction))),
  );
  const [short, long] = [0, 1].map(
    (size) => rounds.map((round) => round[size]).sort((a, b) => a - b)[ROUNDS >> 1],
  );
  return [
    { measure: `KAY: normalize 100,000 events, ${name}`, value: short, unit: 'ms' },
    { measure: `KAY: normalize 1,000,000 events, ${name}`, value: long, unit: 'ms' },
    { measure: `KAY: the ratio of the two, ${name}`, value: long / short, unit: 'times', most: 12 },
  ];
}

function loading(kay, name, length, placeOf) {
  const vector = vectorOf(
    Array.from({ length }, (_, index) => ({
      step: index + 1,
      context_depth: 1,
      journal_action: 'STORAGE_MUTATION',
      new_value: hex(1, 64),
      ...placeOf(index),
    })),
  );
  vector.expected_normalized_ssr = kay.recordToJson(kay.normalize(kay.transactionOf(vector)));
  const folder = mkdtempSync(join(tmpdir(), 'estamora-bench-'));
  try {
    writeFileSync(join(folder, 'KS-ST-001.json'), kay.stringifyJson(vector, 2));
    const ms = time(() => {
      const [problem] = kay.loadKayCorpus(folder).diagnostics;
      if (problem) throw new Error(problem.message);
    });
    return { measure: `KAY: validate a vector with ${name}`, value: ms / 1000, unit: 's' };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export async function benchKay() {
  const kay = await tsImport('../src/kay/index.ts', import.meta.url);
  return [
    ...scaling(kay, 'mixed', mixedJournal),
    ...scaling(kay, 'deeply nested', deepJournal),
    loading(kay, '65,536 slots', 65_536, (index) => ({
      address: hex(1, 40),
      slot: hex(index, 64),
    })),
    loading(kay, '16,384 accounts', 16_384, (index) => ({
      address: hex(index, 40),
      slot: hex(1, 64),
    })),
  ];
}
