import type { Diagnostic, Locator } from './diagnostic.js';
import { report } from './document.js';
import type { Problem, Problems } from './problem.js';

export interface PlacedProblem {
  origin: Locator;
  problem: Problem;
}

export function findingsIn(origin: Locator, problems: Problems): PlacedProblem[] {
  return Array.from(problems, (problem) => ({ origin, problem }));
}

/**
 * One line may be checked for several profiles or methods. It is still one mistake, so each rule
 * reports each place once.
 */
export function reportOnce(findings: Iterable<PlacedProblem>, diagnostics: Diagnostic[]): void {
  const seen = new Set<string>();
  for (const { origin, problem } of findings) {
    const place = JSON.stringify([origin.file, problem.rule, problem.path]);
    if (!seen.has(place)) report(origin, [problem], diagnostics);
    seen.add(place);
  }
}
