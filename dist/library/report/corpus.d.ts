import type { CheckedCorpus } from '../corpus/corpus.js';
/** One line on a corpus that has no errors. */
export declare function describeCorpus({ profileCount, vectorCount, diagnostics, digest, }: CheckedCorpus): string;
