// The library, and all that the two fronts import. Each command loads its heavy parts when it runs.
export type { Corpus } from './corpus/corpus.js';
export { formatDiagnostic, InvalidDocuments, type Diagnostic } from './corpus/diagnostic.js';
export { init, inspect, type Initialized, type InspectOptions } from './library/inspect.js';
export { validate, type CorpusOptions } from './library/load.js';
export { BACKENDS, run, type RunOptions, type RunResult } from './library/run.js';
export { verify, type VerifyOptions } from './library/verify.js';
export * from './model/errors.js';
export type { Inspection } from './model/inspection.js';
export { PACKAGE_ROOT } from './model/installation.js';
export type * from './model/result.js';
export { DEFAULT_FAIL_ON, TIERS, type Digest, type Tier } from './model/scalars.js';
export { EXIT_CODES, type Ending, type Status } from './model/status.js';
export type { Envelope } from './receipt/envelope.js';
export type { Refusal, RefusalReason } from './receipt/refusal.js';
export { PREDICATE_TYPE, type Origin, type Statement } from './receipt/statement.js';
export { renderVerification } from './receipt/text.js';
export type { Verification } from './receipt/verify.js';
export * from './report/public.js';
