// What the library exports of this folder.
export type { Context, Invocation } from './command.js';
export { compareReports, parseReport, type Comparison, type CostChange } from './comparison.js';
export { describeCorpus } from './corpus.js';
export { renderDiscovered, renderExplored, type Discovered } from './discovery.js';
export { renderError } from './error.js';
export { FORMATS, renderReport, renderReports, type Format } from './formats.js';
export { renderInspection } from './inspection.js';
export { placeOfFinding, Places, repositoryPath, type Place, type Repository } from './places.js';
export { printable, printableJson, printableLine } from './printable.js';
export { isAborted } from './report.js';
export type * from './report.js';
export {
  renderMarkdownNote,
  renderSummary,
  type SummaryEntry,
  type SummaryOptions,
} from './summary.js';
export { runnerVersion } from './version.js';
export { caveatsOf, counted, describeFinding, type Skipped } from './wording.js';
