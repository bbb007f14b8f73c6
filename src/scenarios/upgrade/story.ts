import type { Step } from '../safety/scene.js';
import { describeStep } from '../safety/story.js';
import type { Versions } from './upgrader.js';

/** The upgrade's own calls, and any time that has passed since. */
export function describeUpgrade(
  { old, next, steps, refusal, waited }: Versions,
  more: readonly Step[] = [],
): string[] {
  const told = (step: Step): string =>
    describeStep(next, step)
      .replaceAll('its own code', 'the new code')
      .replaceAll(`0x${old.cast.target.wasm.sha256}`, 'the old code');
  return [
    ...steps.map(told),
    ...(refusal ? [refusal.message] : []),
    ...[...(waited > 0 ? [{ wait: waited }] : []), ...more].map(told),
  ];
}
