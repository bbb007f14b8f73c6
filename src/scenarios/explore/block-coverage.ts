import { callableIn } from '../../contract/interface.js';
import type { FunctionCoverage } from '../../model/result.js';
import type { Knowledge } from './knowledge.js';
import type { SearchSpace } from './search-space.js';

/** A block counts for a function only where it ran in a call of that function. */
export function blockCoverage(
  { survey, setup }: SearchSpace,
  learnt: readonly Knowledge[],
): FunctionCoverage[] {
  const reachable = new Map(survey?.functions);
  return callableIn(setup.target.interface).flatMap(({ name }) => {
    const ranges = reachable.get(name);
    if (!ranges) return [];
    const ran = new Set(
      learnt.flatMap(({ seen }) =>
        [...seen.of(name).blocks].filter((block) => typeof block === 'number'),
      ),
    );
    return {
      function: name,
      blocks: ranges.reduce((sum, [first, end]) => sum + end - first, 0),
      ran: [...ran].filter((block) => ranges.some(([first, end]) => first <= block && block < end))
        .length,
    };
  });
}
