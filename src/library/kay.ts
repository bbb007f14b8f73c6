// The KAY family. Its code is loaded only when one of these is called.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { requireValid, type CheckedCorpus } from '../corpus/corpus.js';
import { digestOf } from '../corpus/digest.js';
import { filesNamedBy, onlyFileRunBy, subjectMismatch } from '../kay/command/subject.js';
import type { KayCorpus } from '../kay/index.js';
import { ExecutionError, UsageError } from '../model/errors.js';
import { PACKAGE_ROOT } from '../model/installation.js';
import type { Run, Subject } from '../model/result.js';
import { DEFAULT_FAIL_ON, type Tier } from '../model/scalars.js';
import { selected } from '../model/selection.js';
import { statusOf } from '../model/status.js';
import { completedReport } from '../report/build.js';
import { claimOutputs } from './claim-outputs.js';
import { discardEarlierOutputs } from './earlier-outputs.js';
import { record, type RecordOptions } from './record.js';
import { alone, type Runs } from './run-each.js';

const KAY = { id: 'kay-sentinel', version: '1.0.0' };
const BUILT_IN = join(PACKAGE_ROOT, 'vectors', 'kay');
/** The family has no bundle of documents. Its rules are the specification's, in this encoding. */
export const KAY_PROFILE = { ...KAY, digest: digestOf({ ...KAY, encoding: 'SSZ-V1' }) };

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

type Kay = typeof import('../kay/index.js');

function loadValid({ loadKayCorpus }: Kay, folder = BUILT_IN): KayCorpus {
  const corpus = loadKayCorpus(folder);
  requireValid(corpus);
  return corpus;
}

/** The corpus, with its digest and warnings. Throws InvalidDocuments if it has an error. */
export async function validateKay(folder?: string): Promise<CheckedCorpus> {
  return loadValid(await import('../kay/index.js'), folder);
}

/** The SSZ-V1 length and root of a vector's expected record. */
export async function kayRoot(file: string): Promise<{ length: number; root: string }> {
  return (await import('../kay/index.js')).encodingOfVector(file);
}

/** The file that a receipt would be about, if that is clear. */
export function subjectFileOf({ extractor, subject }: KayRunOptions): string | undefined {
  return subject ?? onlyFileRunBy(extractor);
}

async function subjectOf(options: KayRunOptions): Promise<Subject> {
  const file = subjectFileOf(options);
  if (file !== undefined) {
    const { sha256OfExtractor } = await import('../receipt/index.js');
    return { kind: 'extractor', name: file, sha256: await sha256OfExtractor(file) };
  }
  // Not the command itself, which may hold a secret.
  const sha256 = digestOf(options.extractor).replace('sha256:', '');
  return { kind: 'extractor', name: 'the command', sha256 };
}

/** With the time of its last write, which shows a change that was undone. */
async function versionOf(file: string): Promise<string> {
  const { sha256OfExtractor } = await import('../receipt/index.js');
  return `${await sha256OfExtractor(file)} ${statSync(file).mtimeMs}`;
}

async function runVectors(kay: Kay, corpus: KayCorpus, options: KayRunOptions): Promise<Run> {
  const { extractor, timeout, only = [], failOn = DEFAULT_FAIL_ON, onProgress } = options;
  const chosen = selected(corpus.vectors, only, 'The corpus');
  const file = subjectFileOf(options);
  const version = file === undefined ? undefined : await versionOf(file);
  const subject = await subjectOf(options);
  const vectors = await kay.runExtractor(chosen, {
    command: extractor,
    timeoutSeconds: timeout,
    onProgress,
  });
  if (file !== undefined && (await versionOf(file)) !== version)
    throw new ExecutionError(
      `${file} changed while the vectors ran, so no verdict is about it. Build it before the run.`,
    );
  const status = statusOf([], vectors, failOn);
  if (vectors.every(({ verdict }) => verdict === 'undecided'))
    throw new ExecutionError(`The extractor answered no vector: ${vectors[0]?.reason ?? ''}`);
  return {
    status,
    subject,
    profile: KAY_PROFILE,
    corpus_digest: corpus.digest,
    config_digest: null,
    fail_on: failOn,
    only,
    waivers: [],
    backend: null,
    host: null,
    setup: null,
    interface: [],
    vectors,
    warnings: vectors.flatMap(({ id, verdict, reason = '' }) =>
      verdict === 'waived' ? `${id}: ${reason}` : [],
    ),
  };
}

/** Runs KAY vectors against an extractor, and ends as `runEach` does. */
export async function runKay(options: KayRunOptions): Promise<Runs> {
  const { extractor, timeout, receipt, corpus: folder = BUILT_IN } = options;
  discardEarlierOutputs(options);
  if (extractor.trim() === '') throw new UsageError('--extractor takes a command.');
  if (timeout !== undefined && !(timeout > 0 && timeout <= 86_400))
    throw new UsageError('--timeout takes a number of seconds, of a day at most.');
  const subject = subjectFileOf(options);
  if (receipt !== undefined && subject === undefined)
    throw new UsageError(
      "A receipt is about one file, and the command does not plainly run one. Name the extractor's with --subject.",
    );
  const mismatch = subject === undefined ? undefined : subjectMismatch(extractor, subject);
  if (mismatch !== undefined) throw new UsageError(mismatch);
  const files = [...(subject === undefined ? [] : [subject]), ...filesNamedBy(extractor)];
  claimOutputs([options], { files, folders: [folder] });
  const kay = await import('../kay/index.js');
  const result = await record(
    {
      family: 'kay',
      load: () => ({ corpus: loadValid(kay, folder) }),
      run: async ({ corpus }, onProgress) =>
        completedReport(await runVectors(kay, corpus, { ...options, onProgress })),
    },
    options,
  );
  return alone(result, 'extractor', options);
}
