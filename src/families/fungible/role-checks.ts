import { tokenMethodsIn } from '../../corpus/token-methods.js';
import { bindingOf } from '../../execute/plan.js';
import type { World } from '../../execute/world.js';
import type { Invariant } from '../../model/invariant.js';
import { sameValue, VOID } from '../../model/value.js';
import type { Assessment } from '../../properties/judge.js';
import type { MethodCall } from '../../properties/method-call.js';
import type { TokenBinding } from './binding.js';

/** Some rules describe one plain mint or clawback, and the call may be another form of it. */
export function describes(
  { setup }: World,
  { profile, method, before }: MethodCall,
  assessment: Assessment,
): boolean {
  const binding: TokenBinding | undefined = bindingOf(method, setup);
  const { id, rule, category, subject } = assessment;
  const isOfKind = (kind: Invariant['kind']): boolean =>
    profile.invariants.some((item) => item.id === rule && item.kind === kind);
  const isAboutTheCall = id === 'outcome' || category === 'authorization';
  switch (binding?.form) {
    case 'split':
      return category !== 'event';
    case 'compound': {
      const [by = VOID, holder = VOID] = before.inputs.values();
      // The second change is to the supply, and to the admin, who may be the holder too.
      const isChangedTwice =
        category === 'behavior' &&
        id !== 'outcome' &&
        (sameValue(by, holder) ||
          subject === `${tokenMethodsIn(profile.methods).supply?.name ?? ''}()`);
      return category !== 'event' && !isOfKind('frame') && !isChangedTwice;
    }
    case 'padded':
    case 'varied':
      return isAboutTheCall || isOfKind('bounds');
    case 'uneven':
      return isAboutTheCall || category === 'invariant';
    case 'signed':
    case undefined:
      return true;
  }
}
