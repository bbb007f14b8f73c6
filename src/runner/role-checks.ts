import type { Form } from '../fixture/plan.js';
import { resourceMethods } from '../judge/scope.js';
import type { Invariant } from '../model/invariant.js';
import type { Setting } from '../model/observation.js';
import type { Check } from '../model/result.js';
import { sameValue, VOID } from '../model/value.js';

/** Without the checks that describe one plain mint or clawback, where the call is another form of it. */
export function fittedChecks(
  checks: Check[],
  form: Form | undefined,
  { profile, inputs }: Setting,
): Check[] {
  const [by = VOID, holder = VOID] = inputs.values();
  const isOfKind = (kind: Invariant['kind'], { rule }: Check): boolean =>
    profile.invariants.some((item) => item.id === rule && item.kind === kind);
  const isAboutTheCall = ({ id, category }: Check): boolean =>
    id === 'outcome' || category === 'authorization';
  // The second change is to the supply, and to the admin, who may be the holder too.
  const isChangedTwice = ({ id, category, subject }: Check): boolean =>
    category === 'behavior' &&
    id !== 'outcome' &&
    (sameValue(by, holder) || subject === `${resourceMethods(profile).supply?.name ?? ''}()`);
  switch (form) {
    case 'split':
      return checks.filter(({ category }) => category !== 'event');
    case 'compound':
      return checks.filter(
        (check) =>
          check.category !== 'event' && !isOfKind('frame', check) && !isChangedTwice(check),
      );
    case 'padded':
    case 'varied':
      return checks.filter((check) => isAboutTheCall(check) || isOfKind('bounds', check));
    case 'uneven':
      return checks.filter((check) => isAboutTheCall(check) || check.category === 'invariant');
    case 'signed':
    case undefined:
      return checks;
  }
}
