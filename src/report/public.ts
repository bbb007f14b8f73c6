// What the library exports of this folder.
export type { Invocation } from './command.js';
export { describeCorpus } from './corpus.js';
export { renderError } from './error.js';
export { FORMATS, renderReport, type Format } from './formats.js';
export { renderInspection } from './inspection.js';
export { renderMarkdownNote } from './markdown.js';
export { printable, printableJson, printableLine } from './printable.js';
export { isAborted } from './report.js';
export type * from './report.js';
export { runnerVersion } from './version.js';
export { caveatsOf, describeFinding } from './wording.js';
