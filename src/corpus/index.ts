export { loadConfig } from './config.js';
export type { LoadedConfig } from './config.js';
export { loadCorpus, requireValid } from './corpus.js';
export type { Corpus, CorpusSources } from './corpus.js';
export { formatDiagnostic, InvalidDocuments } from './diagnostic.js';
export type { Diagnostic } from './diagnostic.js';
export { combineDigests, digestOf } from './digest.js';
export { findProfile } from './find-profile.js';
export { schemaProblems } from './schema-problems.js';
