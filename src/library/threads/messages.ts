// What passes between threads. A class does not, so an error goes as its parts.
import { InvalidDocuments, type Diagnostic } from '../../corpus/diagnostic.js';
import {
  endingOf,
  ExecutionError,
  messageOf,
  ProfileError,
  UsageError,
} from '../../model/errors.js';
import type { Ending } from '../../model/status.js';
import type { Skipped } from '../../report/wording.js';
import type { Outcome, Task } from '../../scenarios/explore/task.js';
import type { NamedContract } from '../contracts.js';
import type { SearchRecipe } from '../explore-settings.js';
import type { RunResult } from '../record.js';
import type { RunEachOptions } from '../run-options.js';

export interface SentError {
  ending: Ending;
  message: string;
  stack?: string;
  diagnostics?: readonly Diagnostic[];
}

export interface Batch {
  contracts: NamedContract[];
  options: Omit<RunEachOptions, 'onCorpus' | 'onProgress'>;
  /** Shared: the place of the next contract that no thread has taken. */
  next: Int32Array;
}

export type SentRun =
  Skipped | (Omit<RunResult, 'corpus' | 'error'> & { error?: SentError; hasCorpus: boolean });

export interface Jobs {
  /** Gives what tells its set-up from any other. */
  'set up': { input: SearchRecipe; output: string };
  walk: { input: Task; output: Outcome };
  run: { input: Batch; output: [place: number, run: SentRun][] };
}

export interface Question<Job extends keyof Jobs = keyof Jobs> {
  job: Job;
  input: Jobs[Job]['input'];
}

export type Answer = { output: unknown } | { error: SentError };

export function sentError(error: unknown): SentError {
  return {
    ending: endingOf(error),
    message: messageOf(error),
    stack: error instanceof Error ? error.stack : undefined,
    diagnostics: error instanceof InvalidDocuments ? error.diagnostics : undefined,
  };
}

/** One that ends a run with a report. */
export function abortFrom({
  ending,
  message,
  diagnostics,
}: SentError): ProfileError | ExecutionError {
  if (diagnostics) return new InvalidDocuments(diagnostics);
  return ending === 'PROFILE_ERROR' ? new ProfileError(message) : new ExecutionError(message);
}

export function errorFrom(sent: SentError): Error {
  const { ending, message, stack } = sent;
  if (ending === 'INTERNAL_ERROR') return Object.assign(new Error(message), { stack });
  return ending === 'USAGE_ERROR' ? new UsageError(message) : abortFrom(sent);
}
