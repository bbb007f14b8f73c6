import type { Check, VectorResult } from '../../model/result.js';
import type { Category } from '../../model/vector.js';
import type { KayVector } from '../kay-vector.js';
import { oneLine } from './ask.js';
import type { Reply } from './ask.js';
import { callsOf } from './calls.js';
import type { CheckId, Findings, Run } from './findings.js';
import { lifecyclesOf } from './lifecycle.js';

const CHECKS: [CheckId, Category, string][] = [
  ['minimality', 'invariant', 'Minimality: a slot or account that ends as it began is left out.'],
  [
    'determinism',
    'invariant',
    'Determinism: every run gives the same record, whatever the order of independent mutations.',
  ],
  ['ordering', 'invariant', 'Ordering: accounts and slots ascend strictly, by their bytes.'],
  ['rollback', 'invariant', 'Rollback: a revert undoes its frame, and nothing else.'],
  ['isolation', 'invariant', 'Isolation: a transient write never reaches persistent storage.'],
  ['fork', 'invariant', 'Fork: creation and destruction leave what they leave in the active fork.'],
  ['record', 'state', 'The record is the one that the journal gives.'],
  ['ssz-bytes', 'interface', "The bytes are the record's SSZ-V1 serialization."],
  ['ssz-root', 'interface', "The root is the record's SSZ-V1 hash tree root."],
];

/** A wrong answer decides the vector, whatever became of its other runs. */
export function resultOf(
  vector: KayVector,
  replies: ReadonlyMap<Run, Reply>,
  findings: Findings,
): VectorResult {
  const { description, category, compliance_level: level } = vector.json;
  const tier = level === 'MUST' ? 'spec' : 'interop';
  const neverGates = level === 'OPTIONAL' || level === 'INFORMATIONAL';
  const wrong = neverGates ? 'waived' : 'failed';
  const answers = [...replies.values()].filter(({ kind }) => kind === 'answer').length;
  const [trouble] = [...replies].flatMap(([run, reply]) =>
    reply.kind === 'answer' ? [] : [answers > 0 ? `In the ${run}: ${reply.reason}` : reply.reason],
  );

  function decide(id: CheckId): Pick<Check, 'result' | 'subject' | 'expected' | 'actual'> {
    const [first, ...more] = findings.byCheck.get(id) ?? [];
    if (first !== undefined) {
      const actual = more.length > 0 ? `${first.actual} (and ${more.length} more)` : first.actual;
      return { result: wrong, subject: first.subject, expected: first.expected, actual };
    }
    const about = {
      subject: id.startsWith('ssz') ? 'the encoding' : 'the record',
      expected: 'holds',
    };
    const excuse = whyNotApplicable(id, vector, findings);
    if (excuse !== undefined) return { ...about, result: 'not_applicable', actual: excuse };
    if (trouble === undefined) return { ...about, result: 'passed', actual: 'holds' };
    return {
      ...about,
      result: neverGates ? 'waived' : 'undecided',
      actual: 'a run gave no answer',
    };
  }

  const described = {
    id: vector.id,
    title: oneLine(description),
    method: category,
    tier,
    backend: null,
    calls: callsOf(vector.transaction),
    depends_on: [],
    checks: CHECKS.map(([id, category, requirement]): Check => {
      return { id, rule: id, category, tier, requirement, ...decide(id) };
    }),
  } satisfies Partial<VectorResult>;
  if (findings.byCheck.size > 0) {
    const reason = wrong === 'waived' ? `The vector is ${level}, so it never gates.` : trouble;
    return { ...described, outcome: 'success', verdict: wrong, ...(reason && { reason }) };
  }
  return trouble === undefined
    ? { ...described, outcome: 'success', verdict: 'passed' }
    : { ...described, outcome: 'execution_error', verdict: 'undecided', reason: trouble };
}

function whyNotApplicable(
  id: CheckId,
  { transaction }: KayVector,
  { isRecordRight }: Findings,
): string | undefined {
  const has = (kind: string): boolean => transaction.journal.some((event) => event.kind === kind);
  switch (id) {
    case 'rollback':
      return has('revert') ? undefined : 'the journal has no revert';
    case 'isolation':
      return has('transient') ? undefined : 'the journal has no transient write';
    case 'fork':
      return lifecyclesOf(transaction).size > 0 ? undefined : 'no account is created or destroyed';
    case 'record':
      return isRecordRight ? undefined : 'an invariant explains each difference';
    case 'ssz-bytes':
    case 'ssz-root':
      return isRecordRight ? undefined : 'the record is wrong';
    default:
      return undefined;
  }
}
