import type { Subject } from '../model/result.js';
import type { Tier } from '../model/scalars.js';
/** The flags that a run was given, which a rerun needs to see the same thing. */
export interface Invocation {
    config?: string;
    corpus?: string;
    profile?: string;
    failOn?: Tier;
}
/** Quoted for a POSIX shell. With a vector, it runs that one alone. */
export declare function rerunCommand(subject: Subject, given: Invocation, vector: string | null): string;
