// A claim as Rust: the probes that it needs around the call, and its assertions.
import {
  termsIn,
  type Moment,
  type Operator,
  type Probe,
  type Term,
  type Variable,
} from '../model/claim.js';
import { describeCall, type Value } from '../model/value.js';
import { stringLiteral, type Variables } from './syntax.js';
import type { Expressions } from './values.js';

const COMPARISONS: readonly Operator[] = ['==', '!=', '<', '<=', '>', '>='];
const ARITHMETIC: readonly Operator[] = ['+', '-', '*', '/', '%'];
const CONDITIONS: readonly Operator[] = [...COMPARISONS, 'in', 'and', 'or', 'not', 'signs'];
const METHODS = {
  get: 'get',
  len: 'size',
  or_void: 'or_void',
  min: 'min',
  max: 'max',
  like: 'like',
  range: 'range',
};

function isCondition(term: Term): boolean {
  if (term.kind === 'operation') return CONDITIONS.includes(term.op);
  if (term.kind === 'quantifier') return term.op !== 'sum';
  return 'of' in term && term.of === 'accepted';
}

export class Assertion {
  /** The variable that holds each. */
  private readonly probes = new Map<string, string>();
  private readonly bound = new Map<Variable, string>();

  constructor(
    private readonly claim: Term,
    private readonly expressions: Expressions,
    private readonly variables: Variables,
    private readonly names: ReadonlyMap<string, string>,
  ) {}

  /** Those of this moment, each once. */
  probeLines(moment: Moment): string[] {
    const due = termsIn(this.claim).filter(
      (term): term is Probe => term.kind === 'probe' && term.moment === moment,
    );
    const kept =
      moment === 'before' && due.some(({ args }) => args) ? ['let before = chain.fork();'] : [];
    const named = due.flatMap((probe) => {
      if (probe.args) return [];
      const [key, source] = [this.keyOf(probe), this.sourceOf(probe)];
      if (this.probes.has(key)) return [];
      const words = describeCall(probe.call.name, probe.call.args, this.names).slice(0, 40);
      const variable = this.variables.next(
        [probe.of === 'result' ? '' : probe.of, words, moment].join(' '),
      );
      this.probes.set(key, variable);
      return `let ${variable} = ${source};`;
    });
    return [...named, ...kept];
  }

  lines(message: string, claim: Term = this.claim): string[] {
    const said = `"{}", ${stringLiteral(message)}`;
    if (claim.kind !== 'operation') return [`assert!(${this.condition(claim)}, ${said});`];
    const { op, operands } = claim;
    if (op === 'and') return operands.flatMap((part) => this.lines(message, part));
    if (!COMPARISONS.includes(op)) return [`assert!(${this.condition(claim, true)}, ${said});`];
    const sides = operands.map((side) => this.value(side, true)).join(', ');
    if (op === '==' || op === '!=')
      return [`assert_${op === '==' ? 'eq' : 'ne'}!(${sides}, ${said});`];
    return [
      `let (left, right) = (${sides});`,
      `assert!(left ${op} right, "{}: {left} is not ${op} {right}", ${stringLiteral(message)});`,
    ];
  }

  private nameOf(variable: Variable): string {
    const name = this.bound.get(variable) ?? this.variables.next(variable.name);
    this.bound.set(variable, name);
    return name;
  }

  private keyOf(probe: Probe): string {
    return `${probe.moment} ${this.sourceOf(probe)}`;
  }

  /** One whose arguments follow from other answers is made where it is needed. */
  private sourceOf({ of, call, args: live, moment }: Probe): string {
    const args = this.expressions.call(
      call,
      live?.map((arg) => this.value(arg, true)),
    );
    const chain = live && moment === 'before' ? 'before' : 'chain';
    if (of === 'result') return `${chain}.read(${args})`;
    return of === 'expiry' ? `${chain}.expiry(${args})` : `${chain}.rehearse(${args}).${of}`;
  }

  /** `isWhole` where it needs no parentheses. */
  private value(term: Term, isWhole = false): string {
    return isCondition(term) ? `val(${this.print(term, true)})` : this.print(term, isWhole);
  }

  private condition(term: Term, isWhole = false): string {
    if (isCondition(term)) return this.print(term, isWhole);
    const test = `${this.print(term)} == val(true)`;
    return isWhole ? test : `(${test})`;
  }

  private print(term: Term, isWhole = false): string {
    switch (term.kind) {
      case 'value':
        return this.expressions.value(term.value);
      case 'probe':
        return this.probes.get(this.keyOf(term)) ?? this.sourceOf(term);
      case 'outcome':
        return `outcome.${term.of}${term.of === 'event_names' ? '()' : ''}`;
      case 'count': {
        const part = (value: Value | undefined): string =>
          value ? `Some(${this.expressions.value(value)})` : 'None';
        const fields = term.fields.map(
          ([name, value]) => `(${stringLiteral(name)}, ${part(value)})`,
        );
        return `outcome.count(&[${term.topics.map(part).join(', ')}], &[${fields.join(', ')}])`;
      }
      case 'operation':
        return this.operation(term.op, term.operands, isWhole);
      case 'variable':
        return this.nameOf(term);
      case 'quantifier': {
        const [member, place = '_'] = term.variables.map((variable) => this.nameOf(variable));
        const members = `${this.value(term.over)}.members()`;
        const parameters = `|(${member ?? '_'}, ${place})|`;
        return term.op === 'sum'
          ? `${members}.map(${parameters} ${this.value(term.body, true)}).fold(val(0), |sum, next| sum + next)`
          : `${members}.${term.op}(${parameters} ${this.condition(term.body, true)})`;
      }
    }
  }

  private operation(op: Operator, operands: Term[], isWhole: boolean): string {
    const grouped = (text: string): string => (isWhole ? text : `(${text})`);
    const whole = operands.map((operand) => this.value(operand, true));
    const [first = '', second = ''] = operands.map((operand) => this.value(operand));
    const tests = operands.map((operand) => this.condition(operand));
    if ([...COMPARISONS, ...ARITHMETIC].includes(op))
      return operands.length === 1
        ? first
        : grouped(operands.map((operand) => this.value(operand)).join(` ${op} `));
    switch (op) {
      case 'and':
      case 'or':
        return grouped(tests.join(op === 'and' ? ' && ' : ' || '));
      case 'not':
        return `!${tests.join()}`;
      case 'in':
        return `${second}.contains(${whole[0] ?? ''})`;
      case 'signs':
        return `outcome.signs(${whole.join(', ')})`;
      case 'if':
        return grouped(
          `if ${operands
            .slice(0, 1)
            .map((test) => this.condition(test, true))
            .join()} { ${whole.slice(1).join(' } else { ')} }`,
        );
      case 'list':
        return `list(&[${whole.join(', ')}])`;
      case 'map':
        return `map(&[${whole.map((part, i) => (i % 2 === 0 ? `(${part}` : `${part})`)).join(', ')}])`;
      case 'len':
      case 'range':
      case 'or_void':
        return `${first}.${METHODS[op]}()`;
      case 'get':
      case 'like':
      case 'min':
      case 'max':
        return whole.slice(1).reduce((text, next) => `${text}.${METHODS[op]}(${next})`, first);
      default:
        return first;
    }
  }
}
