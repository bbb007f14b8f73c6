import type { Id, Prose } from './scalars.js';

/** Name one vector or one rule. */
export interface Waiver {
  vector?: Id;
  /** With `in`, the rule `undecided` stands for whatever could not be decided there. */
  rule?: Id;
  /**
   * Further rules, which fail with it.
   * @minItems 1
   */
  also?: Id[];
  /**
   * The only vectors in which the rules are waived.
   * @minItems 1
   */
  in?: Id[];
  /** `init --baseline` wrote it, for a finding that was there already. */
  baseline?: boolean;
  /**
   * The last day on which it holds, in UTC, as 2027-03-31.
   * @format date
   */
  until?: string;
  reason: Prose;
}

export const UNDECIDED = 'undecided';

export function rulesOf({ rule, also = [] }: Waiver): Id[] {
  return rule === undefined ? [] : [rule, ...also];
}

export function nameOfWaiver({ rule, vector }: Waiver): Id {
  return rule ?? vector ?? '';
}

export function hasLapsed({ until }: Pick<Waiver, 'until'>): boolean {
  return until !== undefined && until < new Date().toISOString().slice(0, until.length);
}

export function inForce(waivers: readonly Waiver[] = []): Waiver[] {
  return waivers.filter((waiver) => !hasLapsed(waiver));
}
