import { printable, renderMarkdownNote, type Ending } from '../index.js';
import type { Annotation } from './annotations.js';
import { clip } from './clip.js';

/** How a command ended. Every step sets these, whatever went wrong. */
export interface Conclusion {
  /** A valid corpus, or a search alone, is not CONFORMANT: that word is kept for a whole run. */
  status: Ending | 'VALID' | 'NO_FINDINGS';
  exitCode: number;
  /** Worst first. */
  annotations: Annotation[];
  /** Markdown, for the job summary, the check run and the comment. */
  summary: (maxBytes: number) => string;
}

/** The summary of an ending that has no report. */
export function noteSummary(heading: string, text: string): Conclusion['summary'] {
  // A text of backticks alone needs two fences as long as itself.
  return (maxBytes) => renderMarkdownNote(heading, clip(printable(text), maxBytes / 4));
}
