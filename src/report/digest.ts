import { digestOf } from '../corpus/index.js';
import type { Check, Run } from '../model/result.js';
import type { Digest } from '../model/scalars.js';

/** By code unit: a locale's order would differ between machines. */
function sortedById<T extends { id: string }>(items: readonly T[]): T[] {
  return items.toSorted((a, b) => Number(a.id > b.id) - Number(a.id < b.id));
}

function resultsOf(checks: readonly Check[]): Pick<Check, 'id' | 'result'>[] {
  return sortedById(checks).map(({ id, result }) => ({ id, result }));
}

/** Only what a rerun on another machine, or by a later version, must reproduce. */
export function reportDigest(run: Pick<Run, 'interface' | 'vectors'>): Digest {
  return digestOf({
    interface: resultsOf(run.interface),
    vectors: sortedById(run.vectors).map(({ id, outcome, verdict, checks }) => ({
      id,
      outcome,
      verdict,
      checks: resultsOf(checks),
    })),
  });
}
