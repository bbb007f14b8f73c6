import type { CompletedReport } from '../report/report.js';
import { applyPolicy, type Policy } from './policy.js';
import type { Refusal } from './refusal.js';
import { statementOf, type Statement } from './statement.js';

/** Runs the caller's wasm again, with the caller's corpus and config, and the receipt's settings. */
export type Rerun = (claimed: Statement) => Promise<CompletedReport>;

/** The rerun must meet the policy by itself, and be the run that the receipt describes. */
export function judgeRerun(
  { predicate: claimed }: Statement,
  report: CompletedReport,
  policy: Policy,
): Refusal[] {
  const own = statementOf(report, { signer: claimed.signer, time: new Date() });
  const refusals = applyPolicy(own, { ...policy, provenance: {} }).map(
    ({ reason, message }): Refusal => ({ reason, message: `On the rerun: ${message}` }),
  );
  if (report.report_digest === claimed.report_digest) return refusals;
  const hint = [
    report.config_digest === claimed.config_digest ? '' : ' It was made with another config.',
    claimed.upgrade?.from.deployment
      ? ' It was made on a fork, whose state a rerun does not have: verify it by key.'
      : '',
  ].join('');
  const message = `The rerun gave the report ${report.report_digest}, and the receipt names ${claimed.report_digest}.${hint}`;
  return [...refusals, { reason: 'rerun', message }];
}
