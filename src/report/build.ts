import type { ExecutionError, ProfileError } from '../model/errors.js';
import type { Family, Run } from '../model/result.js';
import type { Digest } from '../model/scalars.js';
import { reportDigest } from './digest.js';
import { findingsOf } from './findings.js';
import type { AbortedReport, CompletedReport, ReportHeader } from './report.js';
import { runnerVersion } from './version.js';

function header(family: Family): ReportHeader {
  return {
    format_version: 1,
    family,
    runner: { name: '@estamora/conformance', version: runnerVersion() },
  };
}

export function completedReport(run: Run): CompletedReport {
  const { status, ...details } = run;
  return {
    ...header(run.subject.kind === 'extractor' ? 'kay' : 'soroban'),
    status,
    report_digest: reportDigest(run),
    findings: findingsOf(run),
    ...details,
  };
}

export function abortedReport(
  error: ProfileError | ExecutionError,
  corpusDigest: Digest | null,
  family: Family = 'soroban',
): AbortedReport {
  return {
    ...header(family),
    status: error.ending,
    error: error.message,
    corpus_digest: corpusDigest,
    setup: null,
    vectors: [],
    findings: [],
  };
}
