import { availableParallelism } from 'node:os';
import { isDeepStrictEqual } from 'node:util';

import pLimit from 'p-limit';

import type { VectorResult } from '../../model/result.js';
import type { KayVector } from '../kay-vector.js';
import { isBeforeCancun } from '../transaction.js';
import type { ExtractorRequest } from '../vector.js';
import { ask } from './ask.js';
import type { Reply } from './ask.js';
import { findingsOf } from './findings.js';
import type { Run } from './findings.js';
import { lifecyclesOf } from './lifecycle.js';
import { reordered } from './reorder.js';
import { requestOf } from './request.js';
import { resultOf } from './result.js';

export interface ExtractorOptions {
  /** Run by the shell, once for each request. */
  command: string;
  /** For each request. 10 by default. */
  timeoutSeconds?: number;
  onProgress?: (done: number, total: number, ids?: readonly string[]) => void;
}

/** More than the runs of one vector, so that no single vector ends the run. */
const MAX_HANGS = 4;

export type Extractor = (request: ExtractorRequest) => Promise<Reply>;

/** Holds an extractor to the vectors. The results are in their order. */
export function runExtractor(
  vectors: readonly KayVector[],
  { command, timeoutSeconds = 10, onProgress }: ExtractorOptions,
): Promise<VectorResult[]> {
  const extractor = givingUp((request) => ask(command, request, timeoutSeconds));
  const limit = pLimit(Math.max(2, Math.min(4, availableParallelism())));
  let done = 0;
  return limit.map(vectors, async (vector) => {
    const result = await runVector(vector, extractor);
    onProgress?.(++done, vectors.length, [result.id]);
    return result;
  });
}

/** A program that has only ever hung is not waited for again. */
function givingUp(extractor: Extractor): Extractor {
  let hasAnswered = false;
  let hangs = 0;
  return async (request) => {
    if (!hasAnswered && hangs >= MAX_HANGS) {
      const reason = `Not run: the extractor timed out ${MAX_HANGS} times in a row, and never answered.`;
      return { kind: 'hang', reason };
    }
    const reply = await extractor(request);
    hasAnswered ||= reply.kind === 'answer';
    hangs = reply.kind === 'hang' ? hangs + 1 : 0;
    return reply;
  };
}

export async function runVector(vector: KayVector, extractor: Extractor): Promise<VectorResult> {
  const request = requestOf(vector.json);
  const replies = new Map<Run, Reply>();
  replies.set('first run', await extractor(request));
  replies.set('second run', await extractor(request));
  // Creation and destruction are read from an account's events together, so those keep their order.
  const tied = new Set(lifecyclesOf(vector.transaction).keys());
  const journal = reordered(request.journal_mutation_sequence, tied);
  if (journal !== undefined) {
    const reply = await extractor({ ...request, journal_mutation_sequence: journal });
    replies.set('reordered run', reply);
  }

  const findings = findingsOf(vector, replies);
  const { byCheck } = findings;
  const unexplained = byCheck.get('record');
  if (unexplained !== undefined && (await isRightAcrossCancun(vector, request, extractor))) {
    byCheck.set('fork', [...(byCheck.get('fork') ?? []), ...unexplained]);
    byCheck.delete('record');
  }
  return resultOf(vector, replies, findings);
}

/** The reference is the same in every fork, so a fault that goes with the fork is one of Fork. */
async function isRightAcrossCancun(
  { reference }: KayVector,
  request: ExtractorRequest,
  extractor: Extractor,
): Promise<boolean> {
  const fork = isBeforeCancun(request.fork_identifier) ? 'CANCUN' : 'SHANGHAI';
  const reply = await extractor({ ...request, fork_identifier: fork });
  return reply.kind === 'answer' && isDeepStrictEqual(reply.record, reference);
}
