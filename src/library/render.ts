import { InvalidDocuments } from '../corpus/diagnostic.js';
import type { Context } from '../report/command.js';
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
    loadedCorpus: first?.corpus,
    diagnostics:
      first?.error instanceof InvalidDocuments
        ? first.error.diagnostics
        : first?.corpus?.diagnostics,
  };
  if (first && !isSeveral) return renderReport(first.report, format, context);
  const reports = runs.map(({ report }) => report);
  return renderReports(reports, format, context, skipped);
}
