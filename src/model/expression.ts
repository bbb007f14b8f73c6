// The one form of a rule, whichever way it was spelt.

export interface Literal {
  kind: 'literal';
  /** Text is untyped until it meets a type, so digits are an integer and hex is bytes. Null is void. */
  value: string | number | boolean | null;
}

/** A variable, an argument, an actor, a contract or a set: the first that has the name. */
export interface NameRef {
  kind: 'name';
  name: string;
  /** The one place to look, where the spelling says so. */
  namespace?: 'variable' | 'input' | 'actor' | 'set';
  /** Makes an account's address a muxed one. */
  muxedId?: string;
}

export interface Read {
  kind: 'read';
  /** By default, the contract under test. */
  contract?: Expression;
  name: string;
  args: Expression[];
  /** The spelling only implies it, so a profile may lack the method. */
  isImplied?: boolean;
}

export type UnaryKind =
  | 'negation'
  | 'not'
  | 'len'
  /** Before the call, at the start of the sequence, the change between, and no change. */
  | 'old'
  | 'initial'
  | 'delta'
  | 'unchanged'
  /** The last ledger at which a read gives more than zero, true or something. */
  | 'expiry'
  /** Null where the contract refuses a read. */
  | 'or_null'
  /** The integers from zero up to this one, without it. */
  | 'range';

export interface Unary {
  kind: UnaryKind;
  of: Expression;
}

/** Exact, from left to right. Division rounds towards zero. */
export interface Arithmetic {
  kind: 'arithmetic';
  op: '+' | '-' | '*' | '/' | '%' | 'min' | 'max';
  operands: Expression[];
}

export interface Relation {
  kind: 'relation';
  op: '==' | '!=' | '<' | '<=' | '>' | '>=' | 'in';
  left: Expression;
  right: Expression;
}

export interface Connective {
  kind: 'and' | 'or';
  operands: Expression[];
}

export interface Quantifier {
  kind: 'all' | 'any' | 'sum';
  over: Expression;
  /** The variables stand for a member, and for its position or key. Without it, the member itself. */
  each?: { variables: string[]; body: Expression };
}

export type Expression =
  | Literal
  | NameRef
  | Read
  | Unary
  | Arithmetic
  | Relation
  | Connective
  | Quantifier
  | { kind: 'ledger'; field: 'sequence' | 'timestamp' }
  | { kind: 'field'; of: Expression; field: string }
  | { kind: 'index'; of: Expression; index: Expression }
  | { kind: 'list'; items: Expression[] }
  | { kind: 'struct'; fields: [string, Expression][] }
  | { kind: 'conditional'; test: Expression; ifTrue: Expression; ifFalse: Expression };

/** From and to, as offsets in a rule's text. */
export type Span = readonly [start: number, end: number];

export function literal(value: bigint | number): Literal {
  return { kind: 'literal', value: String(value) };
}

export function actorNamed(name: string): NameRef {
  return { kind: 'name', name, namespace: 'actor' };
}

export function setNamed(name: string): NameRef {
  return { kind: 'name', name, namespace: 'set' };
}

/** A copy with each of its direct parts changed, in the order in which they are written. */
export function mapParts(whole: Expression, change: (part: Expression) => Expression): Expression {
  switch (whole.kind) {
    case 'literal':
    case 'name':
    case 'ledger':
      return whole;
    case 'read':
      return {
        ...whole,
        ...(whole.contract && { contract: change(whole.contract) }),
        args: whole.args.map(change),
      };
    case 'arithmetic':
    case 'and':
    case 'or':
      return { ...whole, operands: whole.operands.map(change) };
    case 'relation':
      return { ...whole, left: change(whole.left), right: change(whole.right) };
    case 'all':
    case 'any':
    case 'sum':
      return {
        ...whole,
        over: change(whole.over),
        ...(whole.each && { each: { ...whole.each, body: change(whole.each.body) } }),
      };
    case 'index':
      return { ...whole, of: change(whole.of), index: change(whole.index) };
    case 'list':
      return { ...whole, items: whole.items.map(change) };
    case 'struct':
      return { ...whole, fields: whole.fields.map(([name, value]) => [name, change(value)]) };
    case 'conditional': {
      const { test, ifTrue, ifFalse } = whole;
      return { ...whole, test: change(test), ifTrue: change(ifTrue), ifFalse: change(ifFalse) };
    }
    default:
      return { ...whole, of: change(whole.of) };
  }
}

export function partsOf(whole: Expression): Expression[] {
  const parts: Expression[] = [];
  mapParts(whole, (part) => {
    parts.push(part);
    return part;
  });
  return parts;
}

/** Whether it, or any part at any depth, is such a one. */
export function contains(whole: Expression, isSuch: (part: Expression) => boolean): boolean {
  return isSuch(whole) || partsOf(whole).some((part) => contains(part, isSuch));
}

/** The names of the functions of the contract under test that it reads. */
export function gettersIn(whole: Expression): string[] {
  const own = whole.kind === 'read' && !whole.contract ? [whole.name] : [];
  return [...own, ...partsOf(whole).flatMap(gettersIn)];
}
