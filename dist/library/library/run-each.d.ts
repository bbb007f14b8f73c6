import type { Status } from '../model/result.js';
import type { Skipped } from '../report/wording.js';
import type { RecordOptions, RunResult } from './record.js';
import type { RunEachOptions } from './run-options.js';
export interface LabelledRun extends RunResult {
    /** Unique among these runs, and safe in a file's name. */
    label: string;
    reportFile?: string;
    /** Absent where the run was aborted. */
    receiptFile?: string;
}
export interface Runs {
    /** The worst of them. */
    status: Status;
    runs: LabelledRun[];
    /** Those that are excluded, and other kinds of contract where the safety profile could not take them. */
    skipped: Skipped[];
    /** Whether several paths or a glob were given, so that each file's name has its run's label. */
    isSeveral: boolean;
}
export declare function alone(result: RunResult, label: string, options: RecordOptions): Runs;
/** Runs each contract that the options name, or else the workspace's, with a report and a receipt of its own. */
export declare function runEach(options: RunEachOptions): Promise<Runs>;
