import { type CheckedCorpus } from '../corpus/corpus.js';
import { type Tier } from '../model/scalars.js';
import { type RecordOptions } from './record.js';
import { type Runs } from './run-each.js';
/** The family has no bundle of documents. Its rules are the specification's, in this encoding. */
export declare const KAY_PROFILE: {
    digest: string;
    id: string;
    version: string;
};
export interface KayRunOptions extends RecordOptions {
    /** A folder of KAY vectors. By default, the built-in ones. */
    corpus?: string;
    /** A shell command. */
    extractor: string;
    /** The file that a receipt is about. By default, the file that the command plainly runs. */
    subject?: string;
    /** How many seconds the extractor has for one answer. */
    timeout?: number;
    only?: string[];
    failOn?: Tier;
}
/** The corpus, with its digest and warnings. Throws InvalidDocuments if it has an error. */
export declare function validateKay(folder?: string): Promise<CheckedCorpus>;
/** The SSZ-V1 length and root of a vector's expected record. */
export declare function kayRoot(file: string): Promise<{
    length: number;
    root: string;
}>;
/** The file that a receipt would be about, if that is clear. */
export declare function subjectFileOf({ extractor, subject }: KayRunOptions): string | undefined;
/** Runs KAY vectors against an extractor, and ends as `runEach` does. */
export declare function runKay(options: KayRunOptions): Promise<Runs>;
