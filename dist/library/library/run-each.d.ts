import type { Status } from '../model/result.js';
import type { RecordOptions, RunResult } from './record.js';
import { type RunOptions } from './run.js';
export interface RunEachOptions extends Omit<RunOptions, 'wasm'> {
    /** Paths or globs. */
    wasm?: string[];
}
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
    /** Other kinds of contract, where the safety profile could not take them. */
    skipped: {
        wasm: string;
        reason: string;
    }[];
    /** Whether several paths or a glob were given, so that each file's name has its run's label. */
    isSeveral: boolean;
}
export declare function alone(result: RunResult, label: string, options: RecordOptions): Runs;
/** Runs each contract that the options name, with a report and a receipt of its own. */
export declare function runEach(options: RunEachOptions): Promise<Runs>;
