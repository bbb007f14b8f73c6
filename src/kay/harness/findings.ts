import { differences, isAboutValue } from '../differences.js';
import type { Difference, Finding } from '../differences.js';
import { toHex } from '../hex.js';
import type { KayVector } from '../kay-vector.js';
import { encodeRecord } from '../ssz.js';
import type { Answer, Reply } from './ask.js';
import { blame } from './blame.js';
import type { Culprit } from './blame.js';

export type CheckId = Culprit | 'ssz-bytes' | 'ssz-root';

export type Run = 'first run' | 'second run' | 'reordered run';

export interface Findings {
  byCheck: Map<CheckId, Finding[]>;
  isRecordRight: boolean;
}

interface Compared {
  run: Run;
  answer: Answer;
  found: Difference[];
}

/** What is wrong with the answers to one vector, under the check that each fault belongs to. */
export function findingsOf(vector: KayVector, replies: ReadonlyMap<Run, Reply>): Findings {
  const { transaction, reference } = vector;
  const runs = [...replies].flatMap(([run, answer]): Compared[] =>
    answer.kind === 'answer'
      ? [{ run, answer, found: differences(transaction, reference, answer.record) }]
      : [],
  );
  const byCheck = new Map<CheckId, Finding[]>();
  const seen = new Set<string>();
  function add(check: CheckId, finding: Finding): void {
    const key = `${check} ${finding.subject}`;
    if (seen.has(key)) return;
    seen.add(key);
    const findings = byCheck.get(check) ?? [];
    byCheck.set(check, findings);
    findings.push(finding);
  }

  const steady = new Set<Difference>();
  const saidBy = runs.map(({ found }) => new Set(found.map(claimOf)));
  for (const [index, { run, found }] of runs.entries()) {
    for (const difference of found) {
      // Order may follow the journal's, and is then the Ordering invariant's alone to judge.
      const dissenter = runs.find(
        (other, at) =>
          !saidBy[at]?.has(claimOf(difference)) &&
          (difference.kind !== 'order' || ![run, other.run].includes('reordered run')),
      );
      if (dissenter !== undefined) {
        const actual = `${difference.actual} in the ${run}, but not in the ${dissenter.run}`;
        add('determinism', { ...difference, actual });
      }
      const isSelfEvident = difference.kind === 'order' || difference.kind === 'identity';
      if (isSelfEvident || (dissenter === undefined && index === 0)) steady.add(difference);
    }
  }
  for (const [culprit, difference] of blame(vector, [...steady])) add(culprit, difference);

  const isRecordRight = runs.every(({ found }) => found.length === 0);
  if (isRecordRight && runs.length > 0) {
    const { bytes, root } = encodeRecord(reference);
    const ssz = toHex(bytes);
    for (const { answer } of runs) {
      if (answer.ssz !== ssz) add('ssz-bytes', byteDifference(ssz, answer.ssz));
      if (answer.root === root) continue;
      add('ssz-root', { subject: 'hash tree root', expected: root, actual: answer.root });
    }
  }
  return { byCheck, isRecordRight };
}

function claimOf(difference: Difference): string {
  const { kind, subject, expected, actual } = difference;
  return `${kind} ${subject} ${actual} ${isAboutValue(difference) ? '' : expected}`;
}

function byteDifference(expected: string, actual: string): Finding {
  let digit = 2;
  while (expected[digit] === actual[digit]) digit++;
  const start = digit - (digit % 2);
  const show = (hex: string): string =>
    `${start < hex.length ? `0x${hex.slice(start, start + 32)}` : 'the end'}, of ${hex.length / 2 - 1} bytes`;
  return {
    subject: `SSZ bytes from offset ${start / 2 - 1}`,
    expected: show(expected),
    actual: show(actual),
  };
}
