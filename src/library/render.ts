import { arrange, InvalidDocuments } from '../corpus/diagnostic.js';
import { ExecutionError, ProfileError } from '../model/errors.js';
import { abortedReport } from '../report/build.js';
import type { Context } from '../report/command.js';
import { renderError } from '../report/error.js';
import { renderReport, renderReports, type Format } from '../report/formats.js';
import type { Runs } from './run-each.js';

/** One document for all the runs, which points at the corpus's files where the format can. */
export function renderRuns(
  { runs, skipped, isSeveral }: Runs,
  format: Format,
  given: Context = {},
): string {
  const [first] = runs;
  const context = {
    ...given,
    runs,
    diagnostics: arrange(
      runs.flatMap(({ error, corpus }) =>
        error instanceof InvalidDocuments ? error.diagnostics : (corpus?.diagnostics ?? []),
      ),
    ),
  };
  if (first && !isSeveral) return renderReport(first.report, format, context);
  const reports = runs.map(({ report }) => report);
  return renderReports(reports, format, context, skipped);
}

/** For a command that threw, and so has no report. */
export function renderFailure(error: unknown, format: Format, given: Context = {}): string {
  const cause = error instanceof ProfileError ? error : new ExecutionError(renderError(error));
  const diagnostics = error instanceof InvalidDocuments ? error.diagnostics : [];
  return renderReport(abortedReport(cause, null), format, { ...given, diagnostics });
}
