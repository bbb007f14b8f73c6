// A rule as a term. Whatever the contract answers is asked anew, and the rest is taken as it was.
import { coerce } from '../../contract/coerce.js';
import { callOf } from '../../execute/methods.js';
import type { World } from '../../execute/world.js';
import { casesOf, evaluate, queryFor, type Case } from '../../expr/evaluate.js';
import { resolve } from '../../expr/names.js';
import { earlier, type Scope } from '../../expr/scope.js';
import {
  constant,
  operation,
  probe,
  type Operator,
  type Term,
  type Variable,
} from '../../model/claim.js';
import { partsOf, type Expression, type NameRef, type Quantifier } from '../../model/expression.js';
import { isUnknown, type Getter, type Query } from '../../model/reading.js';
import { integer, integerOf, symbol, VOID, type Value } from '../../model/value.js';

const OUTCOMES = { result: 'result', signers: 'signers', events: 'event_names' } as const;

export class Lowering {
  /** A rule sees an enum's case by its name, and the contract gives its number. */
  private readonly getters = new WeakMap<Term, Getter>();

  /** By the sample value that stands for each while a rule's body is lowered. */
  private readonly variables = new WeakMap<object, Variable>();

  /** `called` is the function under test. */
  constructor(
    private readonly world: World,
    private readonly called?: Getter,
  ) {}

  async of([expression, scope]: Case): Promise<Term> {
    const parts = (): Promise<Term[]> =>
      this.each(partsOf(expression).map((part) => [part, scope]));
    const joined = async (op: Operator, operands?: Term[]): Promise<Term> => {
      const terms = operands ?? (await parts());
      return terms.every(({ kind }) => kind === 'value')
        ? this.asItWas(expression, scope)
        : operation(op, ...terms);
    };
    const change = (of: Expression): Promise<Term[]> =>
      this.each([
        [of, scope],
        [of, earlier(scope)],
      ]);
    switch (expression.kind) {
      case 'name':
        return this.named(expression, scope);
      case 'read':
      case 'expiry': {
        const query = await queryFor(expression, scope);
        const isPast = expression.kind === 'expiry' && scope.view === scope.before;
        if (isUnknown(query) || isPast) return this.asItWas(expression, scope);
        const args = expression.kind === 'read' ? expression.args : [];
        return this.read(query, scope, await this.each(args.map((arg) => [arg, scope])));
      }
      case 'old':
        return this.of([expression.of, earlier(scope)]);
      case 'delta':
        return joined('-', await change(expression.of));
      case 'unchanged':
        return joined('==', await change(expression.of));
      case 'negation':
        return joined('-', [constant(integer(0)), ...(await parts())]);
      case 'arithmetic':
        return joined(expression.op);
      case 'relation':
        return joined(expression.op, this.alike(await parts()));
      case 'and':
      case 'or':
      case 'not':
      case 'len':
      case 'list':
      case 'range':
        return joined(expression.kind);
      case 'or_null':
        return joined('or_void');
      case 'conditional':
        return joined('if');
      case 'index':
        return joined('get');
      case 'field':
        return joined('get', [...(await parts()), constant(symbol(expression.field))]);
      case 'struct': {
        const fields = expression.fields.toSorted(([left], [right]) => (left < right ? -1 : 1));
        const values = await this.each(fields.map(([, value]) => [value, scope]));
        return joined(
          'map',
          fields.flatMap(([name], i) => [constant(symbol(name)), values[i] ?? constant(VOID)]),
        );
      }
      case 'all':
      case 'any':
      case 'sum':
        return this.quantified(expression, scope);
      default:
        return this.asItWas(expression, scope);
    }
  }

  private async each(cases: readonly Case[]): Promise<Term[]> {
    const terms: Term[] = [];
    for (const one of cases) terms.push(await this.of(one));
    return terms;
  }

  private async asItWas(expression: Expression, scope: Scope): Promise<Term> {
    const reading = await evaluate(expression, scope);
    const value = isUnknown(reading) ? VOID : reading;
    const amount = value.kind === 'string' ? integerOf(value) : undefined;
    // A literal is text until it meets a type. The test compares content, so digits may be either.
    return constant(
      amount !== undefined && String(amount) === spelt(value) ? integer(amount) : value,
    );
  }

  private async named(name: NameRef, scope: Scope): Promise<Term> {
    const found = resolve(name, scope);
    const variable = this.variables.get(found);
    if (variable) return variable;
    if (found.kind === 'member') return this.read(found.query, scope);
    if (found.kind === 'set')
      return operation('list', ...found.set.members.map((member) => this.read(member, scope)));
    const part = (['result', 'signers', 'events'] as const).find(
      (key) => key === name.name && found === scope[key],
    );
    if (!part) return this.asItWas(name, scope);
    const term: Term = { kind: 'outcome', of: OUTCOMES[part] };
    return part === 'result' && this.called ? this.seen(term, this.called) : term;
  }

  private read({ kind, getter, args }: Query, scope: Scope, given: Term[] = []): Term {
    const { method, contract, name } = getter;
    const bound = method && callOf(this.world, method, args);
    const call = bound && !isUnknown(bound) ? bound : { contract, name, args };
    const term = probe(call, kind, scope.view === scope.before ? 'before' : 'after');
    if (!method?.found_by_setup && given.some((arg) => arg.kind !== 'value'))
      term.args = args.map((sample, i) => {
        const arg = given[i];
        if (!arg || arg.kind === 'value') return constant(sample);
        return sample.kind === 'integer' ? operation('like', arg, constant(sample)) : arg;
      });
    return kind === 'result' ? this.seen(term, getter) : term;
  }

  private seen(term: Term, getter: Getter): Term {
    if (!getter.method) this.getters.set(term, getter);
    return getter.baseline ? operation('-', term, constant(integer(getter.baseline))) : term;
  }

  /** A constant takes the type of the answer that it is compared with. */
  private alike(sides: Term[]): Term[] {
    const { signature, types } = sides.map((side) => this.getters.get(side)).find(Boolean) ?? {};
    return sides.map((side) =>
      side.kind === 'value' && signature && types
        ? constant(coerce(side.value, signature.returns, types) ?? side.value)
        : side,
    );
  }

  /** Over a set or a constant, it is written out. Over an answer, the test goes through its own. */
  private async quantified(whole: Quantifier, scope: Scope): Promise<Term> {
    const found = await casesOf(whole, scope);
    const cases = isUnknown(found) ? [] : found;
    const set = whole.over.kind === 'name' ? resolve(whole.over, scope) : undefined;
    const over = await this.of([whole.over, scope]);
    if (over.kind !== 'value' && set?.kind !== 'set')
      return this.looped(whole, over, cases[0]?.[1] ?? scope);
    if (cases.length === 0) return this.asItWas(whole, scope);
    const terms = await this.each(cases);
    if (whole.kind !== 'sum') return operation(whole.kind === 'all' ? 'and' : 'or', ...terms);
    const baseline = set?.kind === 'set' && !whole.each ? set.set.baseline : 0n;
    return operation('+', ...terms, ...(baseline === 0n ? [] : [constant(integer(-baseline))]));
  }

  private async looped({ kind: op, each }: Quantifier, over: Term, sample: Scope): Promise<Term> {
    const names = each?.variables ?? ['member'];
    const variables = names.map((name): Variable => ({ kind: 'variable', name }));
    const values = new Map(sample.variables);
    for (const variable of variables) {
      const value = { ...(values.get(variable.name) ?? integer(0)) };
      values.set(variable.name, value);
      this.variables.set(value, variable);
    }
    const member: Expression = { kind: 'name', name: 'member' };
    const body = await this.of([each?.body ?? member, { ...sample, variables: values }]);
    return { kind: 'quantifier', op, over, variables, body };
  }
}

function spelt(value: Value): string {
  return value.kind === 'string' ? value.value : '';
}
