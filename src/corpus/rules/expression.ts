// The type checker's findings, at the place where the rule is written.
import { CONDITION, mistakesIn } from '../../expr/check.js';
import type { Mistakes, Slot } from '../../expr/mistake.js';
import { UNCLOSED } from '../../expr/syntax.js';
import type { TypeContext } from '../../expr/typing.js';
import type { Expression } from '../../model/expression.js';
import type {
  RuleText,
  WrittenCondition,
  WrittenConditions,
  WrittenValue,
} from '../documents/expression.js';
import type { Path } from '../json.js';
import { Lowering } from '../lower/expression.js';
import type { Problem, Problems } from '../problem.js';

function problemsOf(
  lower: (lowering: Lowering) => Expression,
  find: (rule: Expression) => Mistakes,
): Problem[] {
  const lowering = new Lowering();
  const rule = lower(lowering);
  if (lowering.problems.length > 0) return lowering.problems;
  return Array.from(find(rule), (mistake) => lowering.problemOf(mistake));
}

export function valueProblems(
  written: WrittenValue,
  context: TypeContext,
  path: Path,
  slot?: Slot,
): Problems {
  return problemsOf(
    (lowering) => lowering.value(written, path),
    (rule) => mistakesIn(rule, context, slot),
  );
}

export function conditionProblems(
  written: WrittenCondition,
  context: TypeContext,
  path: Path,
): Problems {
  return problemsOf(
    (lowering) => lowering.condition(written, path),
    (rule) => mistakesIn(rule, context, CONDITION),
  );
}

/** Where nothing will do but a call of one of the contract's own functions. */
export function callProblems(written: WrittenValue, context: TypeContext, path: Path): Problems {
  const message = "this must call one of the contract's functions";
  return problemsOf(
    (lowering) => lowering.value(written, path),
    (at) =>
      at.kind === 'read' && !at.contract
        ? mistakesIn(at, context)
        : [{ rule: 'type-mismatch', at, message, fix: 'Write name(arguments)' }],
  );
}

/** A key that takes one item as text, or a list. */
export function eachOf<Item>(
  written: RuleText | Item[] | undefined,
  path: Path,
): [RuleText | Item, Path][] {
  if (typeof written === 'string') return [[written, path]];
  return (written ?? []).map((item, index) => [item, [...path, index]]);
}

export function* conditionsProblems(
  written: WrittenConditions | undefined,
  context: TypeContext,
  path: Path,
): Problems {
  for (const [condition, at] of eachOf(written, path)) {
    const problems = [...conditionProblems(condition, context, at)];
    yield* problems;
    // YAML may have split one rule at its commas, and the rest would only echo that.
    if (problems.some(({ fix }) => fix === UNCLOSED)) return;
  }
}
