import { partsOf, type Expression } from '../model/expression.js';
import type { FailedCondition } from '../model/result.js';
import { evaluate, queryFor, type Case } from './evaluate.js';
import { printRule } from './print.js';
import { describeQuery, earlier, show, type Scope } from './scope.js';

const MAX_PARTS = 12;
const MAX_TEXT = 500;

/** In the scenario's own names, such as balance(alice). */
export async function describeExpression(whole: Expression, scope: Scope): Promise<string> {
  const shown = new Map<Expression, string>();
  const visit = async (part: Expression, at: Scope): Promise<void> => {
    const words = await wordsFor(part, at);
    if (words !== undefined) shown.set(part, words);
    else if (!('over' in part)) {
      const inner = part.kind === 'old' ? earlier(at) : at;
      for (const each of partsOf(part)) await visit(each, inner);
    }
  };
  await visit(whole, scope);
  return clipped(printRule(whole, shown));
}

async function wordsFor(part: Expression, scope: Scope): Promise<string | undefined> {
  if (part.kind === 'ledger') return part.field === 'sequence' ? 'the ledger' : 'the time';
  if (part.kind === 'sum' && !part.each) return `the sum of ${printRule(part.over)}`;
  if (part.kind === 'name' && part.namespace === 'actor') return part.name;
  if (part.kind !== 'read' && part.kind !== 'expiry' && part.kind !== 'name') return undefined;
  const query = await queryFor(part, scope);
  return query.kind === 'unknown' ? undefined : describeQuery(query, scope.vocabulary);
}

function clipped(text: string): string {
  return text.length > MAX_TEXT ? `${text.slice(0, MAX_TEXT)}…` : text;
}

/** The conditions as text, with what each part of the culprits came to. */
export async function explain(
  conditions: Expression[],
  culprits: readonly Case[],
): Promise<FailedCondition> {
  const values = new Map<string, string>();
  for (const [culprit, scope] of culprits) {
    for (const part of shownParts(culprit)) {
      const text = clipped(printRule(part));
      if (values.size === MAX_PARTS || values.has(text)) continue;
      const value = show(await evaluate(part, scope), scope.vocabulary);
      // An actor's address is shown by its name.
      if (value !== text.replace(/^\$/, '')) values.set(text, value);
    }
  }
  const [only, another] = conditions;
  return {
    text: clipped(printRule(only && !another ? only : { kind: 'and', operands: conditions })),
    parts: [...values].map(([text, value]) => ({ text, value })),
  };
}

/** Outermost first. Each has its value where the whole is evaluated. */
function shownParts(whole: Expression): Expression[] {
  const namesIn = (part: Expression): Expression[] =>
    part.kind === 'name' ? [part] : 'over' in part ? [] : partsOf(part).flatMap(namesIn);
  switch (whole.kind) {
    case 'literal':
      return [];
    case 'name':
      return whole.namespace === 'actor' ? [] : [whole];
    case 'unchanged':
      return [{ kind: 'old', of: whole.of }, ...shownParts(whole.of)];
    case 'old':
    case 'initial':
    case 'delta':
    case 'expiry':
      return [whole, ...namesIn(whole).flatMap(shownParts)];
    case 'all':
    case 'any':
    case 'sum':
      return [whole, ...shownParts(whole.over)];
    case 'relation':
    case 'and':
    case 'or':
    case 'not':
    case 'negation':
    case 'list':
    case 'struct':
      return partsOf(whole).flatMap(shownParts);
    default:
      return [whole, ...partsOf(whole).flatMap(shownParts)];
  }
}
