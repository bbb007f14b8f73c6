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
export type UnaryKind = 'negation' | 'not' | 'len'
/** Before the call, at the start of the sequence, the change between, and no change. */
 | 'old' | 'initial' | 'delta' | 'unchanged'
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
    each?: {
        variables: string[];
        body: Expression;
    };
}
export type Expression = Literal | NameRef | Read | Unary | Arithmetic | Relation | Connective | Quantifier | {
    kind: 'ledger';
    field: 'sequence' | 'timestamp';
} | {
    kind: 'field';
    of: Expression;
    field: string;
} | {
    kind: 'index';
    of: Expression;
    index: Expression;
} | {
    kind: 'list';
    items: Expression[];
} | {
    kind: 'struct';
    fields: [string, Expression][];
} | {
    kind: 'conditional';
    test: Expression;
    ifTrue: Expression;
    ifFalse: Expression;
};
/** From and to, as offsets in a rule's text. */
export type Span = readonly [start: number, end: number];
export declare function literal(value: bigint | number): Literal;
export declare function actorNamed(name: string): NameRef;
export declare function setNamed(name: string): NameRef;
/** A copy with each of its direct parts changed, in the order in which they are written. */
export declare function mapParts(whole: Expression, change: (part: Expression) => Expression): Expression;
export declare function partsOf(whole: Expression): Expression[];
/** Whether it, or any part at any depth, is such a one. */
export declare function contains(whole: Expression, isSuch: (part: Expression) => boolean): boolean;
/** The names of the functions of the contract under test that it reads. */
export declare function gettersIn(whole: Expression): string[];
