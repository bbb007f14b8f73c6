import type { Ending } from '../index.js';

/** How a command ended. Every step sets these, whatever went wrong. */
export interface Conclusion {
  /** A valid corpus is not CONFORMANT: that word is kept for a contract. */
  status: Ending | 'VALID';
  exitCode: number;
  /** Markdown for the job summary. */
  summary: string;
}
