// Both spellings of a rule, text and tree, become the one form that is checked and evaluated.
import { literalOf } from '../../expr/literal.js';
import type { Mistake } from '../../expr/mistake.js';
import { parseRule } from '../../expr/parse.js';
import { RuleSyntaxError } from '../../expr/syntax.js';
import {
  actorNamed,
  contains,
  literal,
  partsOf,
  setNamed,
  type Expression,
  type Relation,
  type Span,
} from '../../model/expression.js';
import type {
  ComparisonTree,
  ConditionTree,
  DeltaTree,
  RuleText,
  ValueTree,
  WrittenCondition,
  WrittenConditions,
  WrittenValue,
} from '../documents/expression.js';
import type { Path } from '../json.js';
import { error, type Problem } from '../problem.js';

/** What a `bounds` invariant calls each member of its set. */
export const MEMBER = 'member';

const RELATIONS: Record<ComparisonTree['kind'], Relation['op']> = {
  equal: '==',
  not_equal: '!=',
  less_than: '<',
  less_or_equal: '<=',
  greater_than: '>',
  greater_or_equal: '>=',
};

interface Written {
  path: Path;
  /** Where it stands in a rule's text. */
  span?: Span;
  /** A tree's own key for the name. */
  nameKey?: string;
}

/** Lowers what is written at one place, and remembers where each part came from. */
export class Lowering {
  readonly problems: Problem[] = [];
  private readonly places = new Map<Expression, Written>();

  value(written: WrittenValue, path: Path): Expression {
    if (typeof written === 'string') return this.text(written, path);
    if (Array.isArray(written)) {
      const items = written.map((item, i) => this.value(item, [...path, i]));
      return this.placed({ kind: 'list', items }, { path });
    }
    if (typeof written === 'object') return this.valueTree(written, path);
    const value = Number.isInteger(written) ? String(written) : written;
    return this.placed({ kind: 'literal', value }, { path });
  }

  condition(written: WrittenCondition, path: Path): Expression {
    if (typeof written === 'string') return this.text(written, path);
    return this.placed(this.conditionTree(written, path), { path });
  }

  problemOf({ rule, at, part, message, fix }: Mistake): Problem {
    const { path = [], span, nameKey = 'name' } = this.places.get(at) ?? {};
    const key = part === 'name' ? nameKey : part;
    if (span) return { ...error(rule, path, message, fix), span };
    return error(rule, key === undefined ? path : [...path, key], message, fix);
  }

  /** A part that was not written on its own stands where the whole does. */
  private placed(expression: Expression, place: Written): Expression {
    if (this.places.has(expression)) return expression;
    this.places.set(expression, place);
    for (const part of partsOf(expression)) this.placed(part, place);
    return expression;
  }

  private text(text: RuleText, path: Path): Expression {
    try {
      const { expression, spans } = parseRule(text);
      for (const [part, span] of spans) this.places.set(part, { path, span });
      return expression;
    } catch (thrown) {
      if (!(thrown instanceof RuleSyntaxError)) throw thrown;
      const { message, fix, span } = thrown;
      this.problems.push({ ...error('rule-syntax', path, message, fix), span });
      return { kind: 'literal', value: null };
    }
  }

  private valueTree(tree: ValueTree, path: Path): Expression {
    const part = (written: WrittenValue, ...steps: Path): Expression =>
      this.value(written, [...path, ...steps]);
    const placed = (expression: Expression, nameKey?: string): Expression =>
      this.placed(expression, { path, nameKey });
    switch (tree.kind) {
      case 'literal': {
        const { value } = tree;
        return placed(
          typeof value === 'object' ? literalOf(value) : { kind: 'literal', value },
          'value',
        );
      }
      case 'actor':
        return placed({ ...actorNamed(tree.ref), muxedId: tree.muxed_id }, 'ref');
      case 'input':
        return placed({ kind: 'name', name: tree.name, namespace: 'input' });
      case 'read': {
        const args = tree.args.map((arg, i) => part(arg, 'args', i));
        return placed({ kind: 'read', name: tree.method, args }, 'method');
      }
      case 'field':
        return placed({ kind: 'field', of: part(tree.of, 'of'), field: tree.field });
      case 'sum':
        return placed({ kind: 'sum', over: setNamed(tree.over) });
      case 'arithmetic': {
        const operands = tree.operands.map((operand, i) => part(operand, 'operands', i));
        return placed({ kind: 'arithmetic', op: tree.op, operands });
      }
      case 'negation':
        return placed({ kind: 'negation', of: part(tree.of, 'of') });
      case 'resource_member':
        return placed({ kind: 'name', name: MEMBER, namespace: 'variable' });
      case 'ledger_sequence':
        return placed({ kind: 'ledger', field: 'sequence' });
      case 'allowance_expiry': {
        const args = [part(tree.from, 'from'), part(tree.spender, 'spender')];
        return placed({
          kind: 'expiry',
          of: { kind: 'read', name: 'allowance', args, isImplied: true },
        });
      }
    }
  }

  private conditionTree(tree: ConditionTree, path: Path): Expression {
    const part = (written: WrittenValue, ...steps: Path): Expression =>
      this.value(written, [...path, ...steps]);
    switch (tree.kind) {
      case 'one_of': {
        const items = tree.allowed.map((item, i) => part(item, 'allowed', i));
        return relation(part(tree.value, 'value'), 'in', { kind: 'list', items });
      }
      case 'in_range': {
        const value = part(tree.value, 'value');
        const bounds = [
          relation(value, '>=', part(tree.min, 'min')),
          relation(value, '<=', part(tree.max, 'max')),
        ];
        return { kind: 'and', operands: bounds };
      }
      case 'delta':
        return this.delta(tree, path);
      case 'unchanged':
        return { kind: 'unchanged', of: part(tree.target, 'target') };
      case 'all_of':
      case 'any_of': {
        const operands = tree.predicates.map((item, i) =>
          this.condition(item, [...path, 'predicates', i]),
        );
        return { kind: tree.kind === 'all_of' ? 'and' : 'or', operands };
      }
      case 'not':
        return { kind: 'not', of: this.condition(tree.predicate, [...path, 'predicate']) };
      default:
        return relation(part(tree.left, 'left'), RELATIONS[tree.kind], part(tree.right, 'right'));
    }
  }

  private delta({ target, amount, direction }: DeltaTree, path: Path): Expression {
    if ((amount === undefined) === (direction === undefined)) {
      const message = `a delta has ${direction ? 'both "amount" and' : 'neither "amount" nor'} "direction"`;
      const fix =
        'Give the signed change as "amount", or "direction" alone for a change of any size';
      this.problems.push(
        error('delta-form', [...path, direction ? 'direction' : 'kind'], message, fix),
      );
    }
    const change: Expression = { kind: 'delta', of: this.value(target, [...path, 'target']) };
    if (amount === undefined)
      return relation(change, direction === 'increase' ? '>' : '<', literal(0));
    const size = this.value(amount, [...path, 'amount']);
    const followsState = contains(
      size,
      (part) =>
        part.kind === 'read' ||
        (part.kind === 'name' && part.namespace !== 'input' && part.namespace !== 'actor'),
    );
    if (!followsState) return relation(change, '==', size);
    return relation(
      change,
      '==',
      this.placed({ kind: 'old', of: size }, { path: [...path, 'amount'] }),
    );
  }
}

function relation(left: Expression, op: Relation['op'], right: Expression): Expression {
  return { kind: 'relation', op, left, right };
}

// Its mistakes have been reported by now, and a corpus that has any is never run.

export function lowerValue(written: WrittenValue): Expression {
  return new Lowering().value(written, []);
}

export function lowerCondition(written: WrittenCondition): Expression {
  return new Lowering().condition(written, []);
}

export function lowerConditions(written: WrittenConditions = []): Expression[] {
  return [written].flat().map(lowerCondition);
}

/** In text, `a && b` is the same as the two listed. */
export function lowerPreconditions(written: WrittenConditions = []): Expression[] {
  return [written].flat().flatMap((item) => {
    const condition = lowerCondition(item);
    return typeof item === 'string' && condition.kind === 'and' ? condition.operands : condition;
  });
}
