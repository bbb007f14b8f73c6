// The library, and all that the two fronts import. Each command loads its heavy parts when it runs.
export type { CheckedCorpus, Corpus } from './corpus/corpus.js';
export { formatDiagnostic, InvalidDocuments, type Diagnostic } from './corpus/diagnostic.js';
export { discardEarlierOutputs } from './library/earlier-outputs.js';
export { explore, type ExploreOptions } from './library/explore.js';
export { DEFAULT_CALLS, statusOfSearch, type ExploreResult } from './library/explore-settings.js';
export { init, type Initialized, type InitOptions } from './library/init.js';
export { inspect, type InspectOptions } from './library/inspect.js';
export { kayRoot, runKay, subjectFileOf, validateKay, type KayRunOptions } from './library/kay.js';
export { validate, type CorpusOptions } from './library/load.js';
export { renderFailure, renderRuns } from './library/render.js';
export { repro, type ReproOptions } from './library/repro.js';
export type { RunResult } from './library/record.js';
export { secretsOfHeader } from './ledger/rpc/secrets.js';
export { BACKENDS, run, RUN_BACKENDS } from './library/run.js';
export { runEach, type LabelledRun, type Runs } from './library/run-each.js';
export type { RunEachOptions, RunOptions } from './library/run-options.js';
export { verify, type VerifyOptions } from './library/verify.js';
export { verifyEach, type Verified, type VerifyEachOptions } from './library/verify-each.js';
export * from './model/errors.js';
export type { Inspection } from './model/inspection.js';
export { PACKAGE_ROOT } from './model/installation.js';
export type * from './model/result.js';
export { DEFAULT_FAIL_ON, TIERS, type Digest, type Tier } from './model/scalars.js';
export { EXIT_CODES, type Ending } from './model/status.js';
export type { Waiver } from './model/waiver.js';
export type { Envelope } from './receipt/envelope.js';
export type { Refusal, RefusalReason } from './receipt/refusal.js';
export { PREDICATE_TYPE, predicateOf, type Origin, type Statement } from './receipt/statement.js';
export { renderVerification, renderVerifications } from './receipt/text.js';
export type { Verification } from './receipt/verify.js';
export * from './report/public.js';

/** @internal */
export async function serveThread(): Promise<void> {
  (await import('./library/threads/serve.js')).serve();
}
