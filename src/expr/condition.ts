// A condition's truth, with the words that a report gives it.
import {
  contains,
  gettersIn,
  type Expression,
  type Quantifier,
  type Relation,
} from '../model/expression.js';
import { isUnknown, type Reading } from '../model/reading.js';
import { casesOf, changeOf, evaluate, truthOf, type Case } from './evaluate.js';
import { describeExpression, explain } from './explain.js';
import {
  allHold,
  anyHolds,
  commonTo,
  isFailure,
  notKnown,
  UNTOLD,
  type Judgement,
  type Truth,
} from './judgement.js';
import { calculated, difference, related } from './operators.js';
import { printRule } from './print.js';
import { earlier, show, type Scope, type Vocabulary } from './scope.js';

/** A failure comes with the rule's text, and the value of each part that it turned on. */
export async function judgeCondition(condition: Expression, scope: Scope): Promise<Judgement> {
  if (scope.vocabulary.isTerse && (await truthOf(condition, scope)) === true) return UNTOLD;
  const { culprits, ...judgement } = await judgePart(condition, scope);
  if (!isFailure(judgement.holds)) return judgement;
  return {
    ...judgement,
    restsOn: commonTo(culprits.map(([part]) => gettersIn(part))),
    condition: await explain([condition], culprits),
    culprit: contains(condition, isOverAnAnswer) ? [condition, scope] : culprits[0],
  };
}

/** One member of a wrong answer says nothing of a right one. */
function isOverAnAnswer(part: Expression): boolean {
  const isAnswer = (one: Expression): boolean =>
    one.kind === 'read' || (one.kind === 'name' && one.name === 'result');
  return 'over' in part && contains(part.over, isAnswer);
}

interface JudgedPart extends Judgement {
  /** The smallest parts that fail it. */
  culprits: Case[];
}

async function judgePart(part: Expression, scope: Scope): Promise<JudgedPart> {
  const culprits: Case[] = [[part, scope]];
  switch (part.kind) {
    case 'and':
    case 'or': {
      const joined = await join(
        part.operands.map((one) => [one, scope]),
        part.kind,
      );
      return part.kind === 'and' ? joined : { ...joined, culprits };
    }
    case 'all':
      return judgeEach(part, scope);
    case 'not': {
      const inner = await judgePart(part.of, scope);
      const holds = isUnknown(inner.holds) ? inner.holds : !inner.holds;
      return { ...inner, holds, expected: `not (${inner.expected})`, culprits };
    }
    case 'relation':
      return { ...(await judgeRelation(part, scope)), culprits };
    case 'unchanged': {
      const subject = await describeExpression(part.of, earlier(scope));
      return {
        ...judgeSameness(subject, await changeOf(part.of, scope), scope.vocabulary),
        culprits,
      };
    }
    default: {
      const holds = await truthOf(part, scope);
      const subject = await describeExpression(part, scope);
      const actual = isUnknown(holds) ? holds.reason : String(holds);
      return { holds, subject, expected: 'true', actual, culprits };
    }
  }
}

async function join(cases: readonly Case[], word: 'and' | 'or'): Promise<JudgedPart> {
  const parts: JudgedPart[] = [];
  for (const [part, scope] of cases) parts.push(await judgePart(part, scope));
  const holds = (word === 'and' ? allHold : anyHolds)(parts.map((part) => part.holds));
  const telling = parts.filter((part) => part.holds === holds);
  return {
    holds,
    subject: [...new Set(telling.map(({ subject }) => subject))].join(', '),
    expected: telling.map(({ expected }) => expected).join(`, ${word} `),
    actual: telling.map(({ actual }) => actual).join(', '),
    culprits: telling.flatMap(({ culprits }) => culprits),
  };
}

/** Only the member that decides it is put into words, which take most of the time. */
async function judgeEach(whole: Quantifier, scope: Scope): Promise<JudgedPart> {
  const cases = await casesOf(whole, scope);
  const noun = printRule(whole.over);
  if (isUnknown(cases)) return { ...notKnown(cases, noun), culprits: [[whole, scope]] };
  const truths: Truth[] = [];
  for (const [body, inner] of cases) truths.push(await truthOf(body, inner));
  const holds = allHold(truths);
  const culprit = holds === true ? undefined : cases[truths.indexOf(holds)];
  if (culprit) return judgePart(...culprit);
  const subject = `each of ${cases.length} ${noun}`;
  return { holds, subject, expected: 'true', actual: 'true', culprits: [] };
}

export function judgeSameness(
  subject: string,
  [was, is]: readonly [Reading, Reading],
  vocabulary: Vocabulary,
): Judgement {
  const holds = related('==', was, is);
  if (isUnknown(holds)) return notKnown(holds, subject);
  const expected = show(was, vocabulary);
  return { holds, subject, expected, actual: `${expected} -> ${show(is, vocabulary)}` };
}

const RELATION_WORDS: Record<Relation['op'], string> = {
  '==': '',
  '!=': 'anything but ',
  '<': 'less than ',
  '<=': 'at most ',
  '>': 'more than ',
  '>=': 'at least ',
  in: 'one of ',
};

async function judgeRelation({ op, left, right }: Relation, scope: Scope): Promise<Judgement> {
  const { vocabulary } = scope;
  if (left.kind === 'delta' && op !== 'in') {
    const subject = await describeExpression(left.of, earlier(scope));
    const [was, is] = await changeOf(left.of, scope);
    const change = await evaluate(right, scope);
    const holds = related(op, difference([was, is]), change);
    if (isUnknown(holds)) return notKnown(holds, subject);
    const expected = RELATION_WORDS[op] + show(calculated('+', [was, change]), vocabulary);
    return {
      holds,
      subject,
      expected,
      actual: `${show(was, vocabulary)} -> ${show(is, vocabulary)}`,
    };
  }
  const subject = await describeExpression(left, scope);
  const [actual, bound] = [await evaluate(left, scope), await evaluate(right, scope)];
  const holds = related(op, actual, bound);
  if (isUnknown(holds)) {
    const isBoundKnown = op === '==' && actual.kind === 'unknown';
    return notKnown(holds, subject, isBoundKnown ? show(bound, vocabulary) : undefined);
  }
  const shown =
    op === 'in' && bound.kind === 'vec'
      ? bound.items.map((item) => show(item, vocabulary)).join(', ')
      : show(bound, vocabulary);
  const isPlain = ['literal', 'name', 'list', 'struct'].includes(right.kind);
  const source = isPlain ? '' : ` (${await describeExpression(right, scope)})`;
  return {
    holds,
    subject,
    expected: RELATION_WORDS[op] + shown + source,
    actual: show(actual, vocabulary),
  };
}
