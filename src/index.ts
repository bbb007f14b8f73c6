// The library. The runner and the Stellar SDK load only when a command needs them.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
// Not corpus/index.js, whose declarations name ajv, which a user of the bundle does not have.
import { loadConfig, type LoadedConfig } from './corpus/config.js';
import { loadCorpus, requireValid, type Corpus } from './corpus/corpus.js';
import { findProfile } from './corpus/find-profile.js';
import { ExecutionError, ProfileError, UsageError } from './model/errors.js';
import { DEFAULT_FAIL_ON, type Digest, type Tier } from './model/scalars.js';
import type { Envelope } from './receipt/envelope.js';
import type { Policy } from './receipt/policy.js';
import type { Origin } from './receipt/statement.js';
import type { Verification } from './receipt/verify.js';
import {
  abortedReport,
  completedReport,
  discardFile,
  isAborted,
  writeJsonFile,
  type Invocation,
  type Report,
} from './report/index.js';

export { formatDiagnostic, InvalidDocuments, type Diagnostic } from './corpus/diagnostic.js';
export * from './model/errors.js';
export { PACKAGE_ROOT } from './model/installation.js';
export type * from './model/result.js';
export { DEFAULT_FAIL_ON, TIERS, type Digest, type Tier } from './model/scalars.js';
export { EXIT_CODES, type Ending, type Status } from './model/status.js';
export type { Refusal, RefusalReason } from './receipt/refusal.js';
export { PREDICATE_TYPE, type Statement } from './receipt/statement.js';
export { renderVerification } from './receipt/text.js';
export {
  caveatsOf,
  describeCorpus,
  describeFinding,
  FORMATS,
  isAborted,
  printable,
  printableLine,
  renderError,
  renderMarkdownNote,
  renderReport,
  runnerVersion,
} from './report/index.js';
export type * from './report/report.js';
export type { Format, Invocation } from './report/index.js';
export type { Corpus, Envelope, Origin, Verification };

const DEFAULT_CONFIG = 'estamora.yaml';
const ASSET_PROFILE = 'stellar-asset';

export interface CorpusOptions {
  /** A folder that holds profiles/ and vectors/, in place of the built-in corpus. */
  corpus?: string;
  /** By default, estamora.yaml in the working folder, if there is one. */
  config?: string;
}

export interface RunOptions extends CorpusOptions, Invocation {
  /** Name either this or `asset`. */
  wasm?: string;
  /** CODE:ISSUER */
  asset?: string;
  only?: string[];
  /** Where to write the JSON report. */
  report?: string;
  /** Where to write the receipt. Without it, nothing is signed. */
  receipt?: string;
  /** The key itself, as an S… seed or PEM. Without it, the receipt is unattributed. */
  signingKey?: string;
  origin?: Origin;
  /** Called once the corpus is known to be valid, before any vector runs. */
  onCorpus?: (corpus: Corpus) => void;
  onProgress?: (done: number, total: number) => void;
}

export interface RunResult {
  report: Report;
  /** Present when one was asked for and the run completed. */
  receipt?: Envelope;
  /** Why the run was aborted. */
  error?: ProfileError | ExecutionError;
}

export interface VerifyOptions extends CorpusOptions {
  receipt: string;
  wasm: string;
  /** Whom to trust: each a G… address, a public key in PEM, or a PEM file's path. */
  keys: string[];
  profile?: string;
  profileDigest?: Digest;
  corpusDigest?: Digest;
  /** The weakest `--fail-on` to accept. */
  failOn?: Tier;
  allowWaivers?: boolean;
  allowStandIns?: boolean;
}

function load(options: CorpusOptions): { corpus: Corpus; config?: LoadedConfig } {
  const file = options.config ?? (existsSync(DEFAULT_CONFIG) ? DEFAULT_CONFIG : undefined);
  const config = file === undefined ? undefined : loadConfig(file);
  const corpus = loadCorpus({ root: options.corpus, config });
  requireValid(corpus);
  return { corpus, config };
}

/** The corpus, with its digest and warnings. Throws InvalidDocuments if it has an error. */
export function validate(options: CorpusOptions = {}): Corpus {
  return load(options).corpus;
}

type Target = { kind: 'wasm'; path: string } | { kind: 'asset'; asset: string };

function targetOf({ wasm, asset }: RunOptions): Target {
  if (wasm !== undefined && asset === undefined) return { kind: 'wasm', path: wasm };
  if (asset !== undefined && wasm === undefined) return { kind: 'asset', asset };
  throw new UsageError('Name one contract, with either --wasm FILE or --asset CODE:ISSUER.');
}

function impliedProfile(target: Target, { profiles }: Corpus): string | undefined {
  const applies =
    target.kind === 'asset' && profiles.some(({ identity }) => identity.id === ASSET_PROFILE);
  return applies ? ASSET_PROFILE : undefined;
}

/** However this run ends, an earlier run's verdict must not be found in its place. */
async function clearOutputs({ wasm, config, report, receipt }: RunOptions): Promise<void> {
  const taken = [wasm, config ?? DEFAULT_CONFIG].flatMap((path) => (path ? resolve(path) : []));
  const outputs = [receipt, report].filter((path) => path !== undefined);
  for (const path of outputs) {
    if (taken.includes(resolve(path))) {
      throw new UsageError(`The report and the receipt each need a file of their own: ${path}`);
    }
    taken.push(resolve(path));
  }
  for (const path of outputs) await discardFile(path);
}

async function conduct(options: RunOptions): Promise<RunResult> {
  const target = targetOf(options);
  let corpusDigest: Digest | null = null;
  try {
    const { corpus, config } = load(options);
    corpusDigest = corpus.digest;
    options.onCorpus?.(corpus);
    const profile = findProfile(
      corpus,
      options.profile ?? config?.config.profile ?? impliedProfile(target, corpus),
    );
    const { only, failOn, onProgress } = options;
    const { runConformance } = await import('./runner/index.js');
    const request = { target, corpus, profile, config, only, failOn, onProgress };
    return { report: completedReport(await runConformance(request)) };
  } catch (error) {
    if (!(error instanceof ProfileError || error instanceof ExecutionError)) throw error;
    return { report: abortedReport(error, corpusDigest), error };
  }
}

/**
 * Runs a profile's vectors against a contract. A bad corpus, config or wasm gives an aborted
 * report; wrong usage and an output that cannot be written throw.
 */
export async function run(options: RunOptions): Promise<RunResult> {
  await clearOutputs(options);
  const { issueReceipt, signingKeyFrom } = await import('./receipt/index.js');
  const key = signingKeyFrom(options.signingKey);

  const result = await conduct(options);
  const { report } = result;
  if (options.report !== undefined) await writeJsonFile(options.report, report);
  if (options.receipt === undefined || isAborted(report)) return result;

  const receipt = issueReceipt(report, key, options.origin);
  await writeJsonFile(options.receipt, receipt);
  return { report, receipt };
}

/** The corpus at hand supplies whatever the caller did not pin. */
function requirementsOf(
  options: VerifyOptions,
): Pick<Policy, 'profile' | 'profileDigest' | 'corpusDigest'> {
  const { corpus, config } = load(options);
  const corpusDigest = options.corpusDigest ?? corpus.digest;
  const named = options.profile ?? config?.config.profile;
  // A pinned profile need not be one that this version still ships.
  if (named?.includes('@') && options.profileDigest !== undefined) {
    return { profile: named, profileDigest: options.profileDigest, corpusDigest };
  }
  const { identity, digest } = findProfile(corpus, named);
  return {
    profile: `${identity.id}@${identity.version}`,
    profileDigest: options.profileDigest ?? digest,
    corpusDigest,
  };
}

/** Decides whether a receipt shows that this exact wasm passed these exact requirements. */
export async function verify(options: VerifyOptions): Promise<Verification> {
  if (options.keys.length === 0) {
    throw new UsageError(
      "Nothing was verified: a receipt's own key is never trusted. Name the signer with --key.",
    );
  }
  const { readReceipt, sha256OfWasm, trustedKeyFrom, verifyReceipt } =
    await import('./receipt/index.js');
  const keys = options.keys.map(trustedKeyFrom);
  return verifyReceipt(await readReceipt(options.receipt), keys, {
    ...requirementsOf(options),
    sha256: await sha256OfWasm(options.wasm),
    failOn: options.failOn ?? DEFAULT_FAIL_ON,
    allowWaivers: options.allowWaivers ?? false,
    allowStandIns: options.allowStandIns ?? false,
  });
}
