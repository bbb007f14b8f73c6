import { symbol } from '../../model/value.js';
import { withScalars } from '../safety/calls.js';
import type { Step } from '../safety/scene.js';
import { describeStep } from '../safety/story.js';
import type { Versions } from './upgrader.js';

/** The upgrade's own calls, and whatever has happened since. */
export function describeUpgrade(
  { next, steps, refusal, since }: Versions,
  more: readonly Step[] = [],
): string[] {
  const { sha256, bytes } = next.cast.target.wasm;
  const codes = [sha256, bytes.toString('hex')];
  const told = (step: Step): string => {
    if ('wait' in step) return describeStep(next, step);
    const call = withScalars(step.call, (scalar) =>
      scalar.kind === 'bytes' && codes.includes(scalar.value) ? symbol('the new code') : scalar,
    );
    return describeStep(next, { ...step, call });
  };
  return [
    ...steps.map(told),
    ...(refusal ? [refusal.message] : []),
    ...[...since, ...more].map(told),
  ];
}
