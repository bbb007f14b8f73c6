// What is read before a call. A node cannot be read in the past, and "nothing changed" needs a list.
import { casesOf, queryFor } from '../expr/evaluate.js';
import { resolve } from '../expr/names.js';
import type { Scope } from '../expr/scope.js';
import { contains, partsOf, type Expression, type Quantifier } from '../model/expression.js';
import { isUnknown, type Query } from '../model/reading.js';

function looksBack({ kind }: Expression): boolean {
  return kind === 'old' || kind === 'delta' || kind === 'unchanged';
}

/** The reads and sets that these name, without those that depend on a variable or on the result. */
export function readsIn(expressions: readonly Expression[]): Expression[] {
  const found = new Map<string, Expression>();
  const visit = (part: Expression, variables: readonly string[]): void => {
    const isLate = (inner: Expression): boolean =>
      inner.kind === 'delta' ||
      (inner.kind === 'name' && variables.includes(inner.name) && inner.namespace !== 'input');
    if (part.kind === 'initial') return;
    const inner = 'each' in part ? [...variables, ...(part.each?.variables ?? [])] : variables;
    for (const each of partsOf(part)) visit(each, inner);
    const isAboutAChange = 'each' in part && part.each && contains(part.each.body, looksBack);
    if (isAboutAChange && !contains(part.over, isLate)) found.set(JSON.stringify(part), part);
    const isSet = part.kind === 'name' && (part.namespace ?? 'set') === 'set';
    if ((isSet || part.kind === 'read' || part.kind === 'expiry') && !contains(part, isLate))
      found.set(JSON.stringify(part), part);
  };
  for (const expression of expressions) visit(expression, ['result']);
  return [...found.values()];
}

/** Reads them all at once, and gives the questions that were put. */
export async function watch(
  reads: readonly Expression[],
  scope: Scope,
  others: readonly Query[] = [],
): Promise<Query[]> {
  const queries: Query[] = [];
  for (const read of reads) {
    if ('over' in read) {
      queries.push(...(await watchEach(read, scope)));
      continue;
    }
    const found = read.kind === 'name' ? resolve(read, scope) : await queryFor(read, scope);
    if (found.kind === 'set') queries.push(...found.set.members);
    else if (found.kind === 'result' || found.kind === 'expiry') queries.push(found);
  }
  const distinct = [...new Map([...queries, ...others].map((query) => [query.id, query])).values()];
  await Promise.all(distinct.map((query) => scope.view.read(query)));
  return distinct;
}

async function watchEach(whole: Quantifier, scope: Scope): Promise<Query[]> {
  const cases = await casesOf(whole, scope);
  const queries: Query[] = [];
  for (const [body, inner] of isUnknown(cases) ? [] : cases)
    queries.push(...(await watch(readsIn([body]), inner)));
  return queries;
}
