import type { Context } from '../report/command.js';
import { type Format } from '../report/formats.js';
import type { Runs } from './run-each.js';
/** One document for all the runs, which points at the corpus's files where the format can. */
export declare function renderRuns({ runs, skipped, isSeveral }: Runs, format: Format, given?: Context): string;
/** For a command that threw, and so has no report. */
export declare function renderFailure(error: unknown, format: Format, given?: Context): string;
