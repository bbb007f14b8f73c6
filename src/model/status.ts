import type { Check, Status, VectorResult } from './result.js';
import { gates, type Tier } from './scalars.js';

export const EXIT_CODES = {
  CONFORMANT: 0,
  NON_CONFORMANT: 1,
  INCONCLUSIVE: 2,
  PROFILE_ERROR: 3,
  EXECUTION_ERROR: 4,
  INTERNAL_ERROR: 5,
  USAGE_ERROR: 64,
} as const;

export type Ending = keyof typeof EXIT_CODES;

/** A failed check counts first, whatever else happened. */
export const WORST_FIRST: readonly Status[] = [
  'NON_CONFORMANT',
  'PROFILE_ERROR',
  'EXECUTION_ERROR',
  'INCONCLUSIVE',
  'CONFORMANT',
];

export function worstOf(statuses: readonly Status[]): Status {
  return WORST_FIRST.find((status) => statuses.includes(status)) ?? 'INCONCLUSIVE';
}

export function statusOf(
  interfaceChecks: readonly Check[],
  vectors: readonly VectorResult[],
  failOn: Tier,
): Status {
  const gating = [...interfaceChecks, ...vectors.flatMap(({ checks }) => checks)].filter(
    ({ tier }) => gates(tier, failOn),
  );
  if (gating.some(({ result }) => result === 'failed')) return 'NON_CONFORMANT';
  // Whatever a vector's tier, the rules that gate would have judged its call.
  const isUndecided =
    gating.some(({ result }) => result === 'undecided') ||
    vectors.some(
      ({ verdict, outcome, checks }) =>
        verdict === 'undecided' && (checks.length === 0 || outcome === 'execution_error'),
    );
  return isUndecided || vectors.every(({ checks }) => checks.length === 0)
    ? 'INCONCLUSIVE'
    : 'CONFORMANT';
}
