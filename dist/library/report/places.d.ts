import type { Corpus } from '../corpus/corpus.js';
import type { CompletedReport, Finding } from './report.js';
export interface Place {
    /** From the repository's root, with forward slashes. */
    file: string;
    line: number;
    column: number;
}
export interface Repository {
    root: string;
    corpus?: Pick<Corpus, 'locateVector'>;
}
/** A file's path from the repository's root, or nothing if it is not the repository's own. */
export declare function repositoryPath(file: string, root: string): string | undefined;
/** The contract's function, or else the vector that shows the finding, if the repository has it. */
export declare function placeOfFinding(finding: Finding, report: CompletedReport, { root, corpus }: Repository): Place | undefined;
