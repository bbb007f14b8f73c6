import type { Ending } from './status.js';
/** An error that is somebody else's to fix. Its message says how, and is shown without a stack. */
export declare abstract class KnownError extends Error {
    abstract readonly ending: Ending;
}
/** The corpus or the config is invalid. */
export declare class ProfileError extends KnownError {
    readonly ending = "PROFILE_ERROR";
}
/** The wasm, the set-up, the network or the disk gave no run. Never the contract's fault. */
export declare class ExecutionError extends KnownError {
    readonly ending = "EXECUTION_ERROR";
}
/** A provider turned us away. Going on is of no use, so it ends the run. */
export declare class AccessError extends ExecutionError {
}
/** Whether the error costs only the vector or the call that met it. */
export declare function isSetback(error: unknown): error is ExecutionError;
export declare class UsageError extends KnownError {
    readonly ending = "USAGE_ERROR";
}
export declare function endingOf(error: unknown): Ending;
export declare function messageOf(error: unknown): string;
