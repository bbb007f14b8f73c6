import { ExecutionError } from '../model/errors.js';
export declare function unwritable(path: string, cause: unknown): ExecutionError;
/** A device, a pipe, or a file that the shell opened for us. It is added to, and never replaced. */
export declare function isStream(path: string): boolean;
/** A reader sees the whole file or none of it. */
export declare function writeTextFile(path: string, text: string): Promise<void>;
export declare function writeJsonFile(path: string, value: object): Promise<void>;
/** Clears an earlier run's output, so that nobody can take it for this one's. */
export declare function discardFile(path: string): void;
