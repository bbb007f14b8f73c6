export { normalize } from './normalize.js';
export { recordFromJson, recordToJson } from './record.js';
export { encodeRecord } from './ssz.js';
export { stringifyJson } from './stringify.js';
export { transactionOf, transactionOfRequest } from './transaction.js';
export { encodingOfVector, loadKayCorpus } from './corpus.js';
export type { KayCorpus } from './corpus.js';
export { kayVectorOf } from './kay-vector.js';
export { runExtractor } from './harness/run.js';
