import type { CompletedReport } from '../report/report.js';
import { type Policy } from './policy.js';
import type { Refusal } from './refusal.js';
import { type Statement } from './statement.js';
/** Runs the caller's wasm again, with the caller's corpus and config, and the receipt's settings. */
export type Rerun = (claimed: Statement) => Promise<CompletedReport>;
/** The rerun must meet the policy by itself, and be the run that the receipt describes. */
export declare function judgeRerun({ predicate: claimed }: Statement, report: CompletedReport, policy: Policy): Refusal[];
