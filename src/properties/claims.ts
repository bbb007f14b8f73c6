// What a vector says of its own call.
import { judgeCondition } from '../expr/condition.js';
import { evaluate } from '../expr/evaluate.js';
import { related } from '../expr/operators.js';
import { earlier, show, type Scope } from '../expr/scope.js';
import { gettersIn, type Expression } from '../model/expression.js';
import { describeType } from '../model/value-type.js';
import { hasType } from '../model/value.js';
import type { Expectation } from './expectation.js';
import type { Assessment } from './judge.js';
import type { MadeCall } from './method-call.js';

const RESULT: Expression = { kind: 'name', name: 'result' };

export async function judgeReturn(
  { call: { method }, expectation, transition }: MadeCall,
  after: Scope,
): Promise<Assessment[]> {
  const { result } = transition;
  if (result.kind !== 'returned') return [];
  const { id, title, tier, claims } = expectation;
  const { result: value = result.value, vocabulary } = after;
  const seen = {
    id: 'returns',
    requirement: title,
    subject: `the result of ${method.name}`,
    actual: show(value, vocabulary),
  };
  if (!method.found_by_setup && !method.isOwn && !hasType(result.value, method.returns)) {
    const expected = `a ${describeType(method.returns)}`;
    const rule = `${method.id}-signature`;
    return [{ ...seen, rule, category: 'interface', tier: method.tier, holds: false, expected }];
  }
  if (!claims.returns) return [];
  const expected = await evaluate(claims.returns, earlier(after));
  return [
    {
      ...seen,
      rule: id,
      category: 'behavior',
      tier,
      holds: related('==', value, expected),
      expected: show(expected, vocabulary),
      restsOn: gettersIn(claims.returns),
      culprit: [
        { kind: 'relation', op: '==', left: RESULT, right: { kind: 'old', of: claims.returns } },
        after,
      ],
    },
  ];
}

export async function judgeAssertions(
  { id: rule, tier, claims }: Expectation,
  after: Scope,
): Promise<Assessment[]> {
  const assessments: Assessment[] = [];
  for (const { id, category, description: requirement, condition } of claims.assertions)
    assessments.push({
      id,
      rule,
      category,
      tier,
      requirement,
      ...(await judgeCondition(condition, after)),
    });
  return assessments;
}
