export type Status =
  'CONFORMANT' | 'NON_CONFORMANT' | 'INCONCLUSIVE' | 'PROFILE_ERROR' | 'EXECUTION_ERROR';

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
