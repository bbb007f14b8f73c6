import type { Corpus } from '../corpus/corpus.js';
import type { Diagnostic } from '../corpus/diagnostic.js';
import type { Run, Timing } from '../model/result.js';
import type { Tier } from '../model/scalars.js';
import type { Places } from './places.js';
import type { Report } from './report.js';
/** The flags that a run was given, which a rerun needs to see the same thing. */
export interface Invocation {
    config?: string;
    corpus?: string;
    profile?: string;
    failOn?: Tier;
    /** Prints each finding's trace, and traces what was undecided or not reached. */
    trace?: boolean;
    /** The command that a KAY run was given. Leave it out where it may hold a secret. */
    extractor?: string;
    /** A folder that the reader does not have. A wasm in it is shown by its name alone. */
    temporaryFolder?: string;
}
/** What a format needs, beyond the report, to point at files. */
export interface Context extends Invocation {
    /** The repository's root. By default, the working folder. */
    root?: string;
    /** Shared, it keeps several documents from each looking for the Rust source. */
    places?: Places;
    /** The corpus as it was loaded, which knows where each vector is. */
    loadedCorpus?: Pick<Corpus, 'locateVector'>;
    /** The corpus's warnings, or the errors that aborted the run. */
    diagnostics?: readonly Diagnostic[];
    /** Where a report has a corpus of its own, and how long it took. */
    runs?: readonly {
        report: Report;
        corpus?: Pick<Corpus, 'locateVector'>;
        timing?: Timing;
    }[];
}
/** Quoted for a POSIX shell. With a vector of the corpus, it runs that one alone. */
export declare function rerunCommand({ subject, upgrade, explore, profile, }: Pick<Run, 'subject' | 'upgrade' | 'explore'> & Partial<Pick<Run, 'profile'>>, given: Invocation, vector: string | null): string;
