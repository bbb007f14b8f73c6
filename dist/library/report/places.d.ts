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
/** Where findings are in one repository, which it walks once. */
export declare class Places {
    readonly root: string;
    private readonly crates;
    private readonly sources;
    constructor(root: string);
    /** The contract's function, or else the vector that shows the finding, if the repository has it. */
    ofFinding(finding: Finding, report: CompletedReport, corpus?: Repository['corpus']): Place | undefined;
    private sourcesOf;
}
/** For one finding. `Places` serves many. */
export declare function placeOfFinding(finding: Finding, report: CompletedReport, { root, corpus }: Repository): Place | undefined;
