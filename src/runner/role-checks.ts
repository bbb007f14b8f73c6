import type { Form } from '../fixture/plan.js';
import type { Profile } from '../model/profile.js';
import type { Check } from '../model/result.js';

/** Without the checks that describe one plain mint or clawback, where the call is another form of it. */
export function fittedChecks(
  checks: Check[],
  form: Form | undefined,
  { invariants }: Profile,
): Check[] {
  if (form === 'split') return checks.filter(({ category }) => category !== 'event');
  if (form !== 'compound') return checks;
  // Set-up held its effect to its events. The signers, the refusals and the totals are left.
  const frames = invariants.filter(({ kind }) => kind === 'frame').map(({ id }) => id);
  return checks.filter(
    ({ id, category, rule }) =>
      id === 'outcome' ||
      (category !== 'event' && category !== 'behavior' && !frames.includes(rule)),
  );
}
