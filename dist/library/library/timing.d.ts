import type { Timing } from '../model/result.js';
export type ProgressListener = (done: number, total: number, ids?: readonly string[]) => void;
/** The time since the last report of progress goes to the vectors that it names, in equal parts. */
export declare class Stopwatch {
    private readonly start;
    private last;
    private readonly vectors;
    /** Reports to the caller's listener too. */
    listener(onProgress: ProgressListener | undefined): ProgressListener;
    stop(): Timing;
}
