import type { ExecutionError, ProfileError } from '../model/errors.js';
import type { Family, Run } from '../model/result.js';
import type { Digest } from '../model/scalars.js';
import type { AbortedReport, CompletedReport } from './report.js';
export declare function completedReport(run: Run): CompletedReport;
export declare function abortedReport(error: ProfileError | ExecutionError, corpusDigest: Digest | null, family?: Family): AbortedReport;
