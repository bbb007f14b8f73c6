// Finds what is wrong with a rule before anything runs.
import {
  partsOf,
  type Expression,
  type NameRef,
  type Quantifier,
  type Read,
  type Relation,
} from '../model/expression.js';
import { describeSignature } from '../model/signature.js';
import { describeType, integerTypeOf, primitive } from '../model/value-type.js';
import { listOf, quote, suggest } from '../model/wording.js';
import { constantOf, divides } from './constant.js';
import { fitMistakes } from './fit.js';
import { argumentSlot, outOfRange, type Mistake, type Mistakes, type Slot } from './mistake.js';
import { printRule } from './print.js';
import {
  BOOLEAN,
  calleeOf,
  contextWithin,
  declarationOf,
  INTEGER,
  memberTypesOf,
  sortOf,
  typeOf,
  userTypeOf,
  type Callee,
  type Readable,
  type TypeContext,
} from './typing.js';

const OPERAND: Slot = { name: 'an operand', type: INTEGER };
export const CONDITION: Slot = { name: 'a condition', type: BOOLEAN };
const OF_THE_CALL = ['result', 'signers', 'events'];
const AFTER_THE_CALL = ['delta', 'unchanged', 'old'];

/** Checks an expression in itself and, where its place has a type, against that. */
export function* mistakesIn(at: Expression, context: TypeContext, slot?: Slot): Mistakes {
  const [untimely] = timingMistakes(at, context);
  if (untimely) {
    yield untimely;
    return;
  }
  yield* formMistakes(at, context);
  if (slot) yield* fitMistakes(at, slot, context);
}

function* timingMistakes(at: Expression, context: TypeContext): Mistakes {
  if (!context.moment) return;
  const named = at.kind === 'name' ? (at.namespace ?? declarationOf(at, context)?.kind) : undefined;
  const form =
    named === 'set' && at.kind === 'name' && OF_THE_CALL.includes(at.name)
      ? at.name
      : (named ?? at.kind);
  const isLate = [...OF_THE_CALL, ...AFTER_THE_CALL].includes(form);
  if (context.moment === 'input' && (isLate || named === 'input')) {
    const fix = 'Use a literal, an actor, the ledger, arithmetic or a read';
    yield { rule: 'input-form', at, part: 'kind', message: `an input cannot be "${form}"`, fix };
  } else if (isLate) {
    const message = `"${form}" needs the state after the call, and this is judged before it`;
    const fix = 'Move it to the postconditions, under "then"';
    yield { rule: 'change-before-call', at, part: 'kind', message, fix };
  }
}

function* formMistakes(at: Expression, context: TypeContext): Mistakes {
  switch (at.kind) {
    case 'literal':
      if (typeof at.value === 'number' && !Number.isInteger(at.value)) {
        const message = `${at.value} is not an integer, and a contract has no fractions`;
        const fix = 'Write an amount in its smallest unit, as digits in quotes';
        yield { rule: 'fractional-number', at, part: 'value', message, fix };
      }
      return;
    case 'name':
      return yield* nameMistakes(at, context);
    case 'read':
      return yield* readMistakes(at, context);
    case 'relation':
      return yield* relationMistakes(at, context);
    case 'negation':
    case 'range':
      return yield* mistakesIn(at.of, context, OPERAND);
    case 'delta':
      return yield* mistakesIn(at.of, context, { ...OPERAND, name: 'the compared value' });
    case 'arithmetic':
      for (const [index, operand] of at.operands.entries()) {
        yield* mistakesIn(operand, context, OPERAND);
        if (divides(at.op) && index > 0 && constantOf(operand) === 0n)
          yield { rule: 'division-by-zero', at: operand, message: 'this divides by zero' };
      }
      return;
    case 'and':
    case 'or':
    case 'not':
      for (const part of partsOf(at)) yield* mistakesIn(part, context, CONDITION);
      return;
    case 'conditional':
      yield* mistakesIn(at.test, context, CONDITION);
      for (const branch of [at.ifTrue, at.ifFalse]) yield* mistakesIn(branch, context);
      return;
    case 'all':
    case 'any':
    case 'sum':
      return yield* quantifierMistakes(at, context);
    case 'len':
      return yield* domainMistakes(at.of, context, HAS_LENGTH);
    case 'field':
      yield* mistakesIn(at.of, context);
      return yield* fieldMistakes(at, context);
    case 'expiry':
      if (at.of.kind !== 'read')
        yield { rule: 'type-mismatch', at: at.of, message: 'only a read has an expiry' };
      return yield* mistakesIn(at.of, context);
    default:
      for (const part of partsOf(at)) yield* mistakesIn(part, context);
  }
}

function* nameMistakes(at: NameRef, context: TypeContext): Mistakes {
  if (!declarationOf(at, context)) yield unknownName(at, context);
  if (at.muxedId === undefined) return;
  const muxed = { at, part: 'muxed_id' } as const;
  for (const found of outOfRange(BigInt(at.muxedId), 'u64', 'a muxed_id'))
    yield { ...found, ...muxed };
  if ((context.actors?.get(at.name) ?? 'account') !== 'account') {
    const message = `actor "${at.name}" is a contract, and only an account can be muxed`;
    yield { rule: 'muxed-id', ...muxed, message, fix: 'Declare it with kind: account' };
  }
}

function unknownName(at: NameRef, context: TypeContext): Mistake {
  const { method, actors, contracts, variables, domains } = context;
  const name = quote(at.name);
  const args = method?.args.map((arg) => arg.name) ?? [];
  if (at.namespace === 'variable') {
    const message = 'resource_member has a meaning only in a "bounds" invariant';
    return { rule: 'misplaced-member', at, part: 'kind', message, fix: 'Use a read' };
  }
  if (at.namespace === 'actor') {
    const fix = `The fixture declares ${listOf(actors?.keys() ?? [])}`;
    return {
      rule: 'undeclared-actor',
      at,
      part: 'name',
      message: `actor ${name} is not declared`,
      fix,
    };
  }
  if (at.namespace === 'input' && method) {
    const message = `${method.name} has no argument ${name}`;
    return { rule: 'unknown-argument', at, part: 'name', message, fix: `It takes ${listOf(args)}` };
  }
  const known = [
    ...(variables?.keys() ?? []),
    ...(context.moment === 'input' ? [] : args),
    ...(actors?.keys() ?? ['$admin', '$self']),
    ...(contracts?.keys() ?? []),
    ...(context.found?.keys() ?? []),
    ...domains.keys(),
  ];
  const fix = context.own?.functions.has(at.name)
    ? `Call it: ${at.name}(…)`
    : `${suggest(at.name, [...new Set(known)], 'Here there are')}. Text goes in double quotes`;
  return { rule: 'unknown-name', at, part: 'name', message: `nothing is named ${name}`, fix };
}

function* readMistakes(at: Read, context: TypeContext): Mistakes {
  if (at.contract)
    yield* mistakesIn(at.contract, context, { name: 'a contract', type: primitive('address') });
  const callee = calleeOf(at, context);
  const read = callee?.functions.get(at.name);
  const isSound = read?.mutability !== 'mutating' && read?.args.length === at.args.length;
  if (callee && !isSound && !at.isImplied) yield whyUnreadable(at, read, callee);
  for (const [index, value] of at.args.entries()) {
    const slot = isSound ? argumentSlot(read, read.args[index]?.name) : undefined;
    yield* mistakesIn(value, context, slot);
  }
}

function whyUnreadable(at: Read, read: Readable | undefined, { functions }: Callee): Mistake {
  const readable = [...functions.values()].filter(({ mutability }) => mutability !== 'mutating');
  const noun = readable.some(({ mutability }) => mutability) ? 'method' : 'function';
  const lead = noun === 'method' ? 'The read-only methods are' : 'The functions are';
  const fix = suggest(
    at.name,
    readable.map(({ name }) => name),
    lead,
  );
  if (!read)
    return {
      rule: 'unknown-method',
      at,
      part: 'name',
      message: `no ${noun} is named "${at.name}"`,
      fix,
    };
  if (read.mutability === 'mutating') {
    const message = `${read.name} changes state, so it cannot be read`;
    return { rule: 'mutating-read', at, part: 'name', message, fix };
  }
  const count = `${read.args.length} argument${read.args.length === 1 ? '' : 's'}`;
  const message = `${read.name} takes ${count}, but is given ${at.args.length}`;
  return { rule: 'read-arity', at, part: 'args', message, fix: `It is ${describeSignature(read)}` };
}

/** Values of different types are never equal, so comparing them is a mistake. */
function* relationMistakes({ op, left, right }: Relation, context: TypeContext): Mistakes {
  const isListed = op === 'in' && right.kind === 'list';
  const operands = isListed ? [left, ...right.items] : op === 'in' ? [left] : [left, right];
  const types = operands.flatMap((operand) => typeOf(operand, context) ?? []);
  if (op === 'in' && !isListed) {
    yield* domainMistakes(right, context);
    const [member, key] = memberTypesOf(typeOf(right, context));
    const sought = key === INTEGER ? member : key;
    if (sought) types.unshift(sought);
  }
  const changing = left.kind === 'delta' ? typeOf(left.of, context) : undefined;
  const type =
    /[<>]/.test(op) || left.kind === 'delta'
      ? ([changing ?? INTEGER, ...types].find(integerTypeOf) ?? INTEGER)
      : types[0];
  for (const operand of operands)
    yield* mistakesIn(operand, context, type && { name: 'the compared value', type });
}

const HAS_MEMBERS = ['vec', 'map', 'tuple'];
const HAS_LENGTH = [...HAS_MEMBERS, 'string', 'symbol', 'bytes'];

function* domainMistakes(
  at: Expression,
  context: TypeContext,
  sorts: readonly string[] = HAS_MEMBERS,
): Mistakes {
  yield* mistakesIn(at, context);
  const type = typeOf(at, context);
  const sort = at.kind === 'literal' ? 'literal' : type && sortOf(type, context);
  if (sort === undefined || sorts.includes(sort)) return;
  const message = `this must be a list, but is ${type ? describeType(type) : printRule(at)}`;
  yield { rule: 'type-mismatch', at, message };
}

function* quantifierMistakes(at: Quantifier, context: TypeContext): Mistakes {
  yield* domainMistakes(at.over, context);
  const slot = at.kind === 'sum' ? OPERAND : CONDITION;
  if (at.each) return yield* mistakesIn(at.each.body, contextWithin(at, context), slot);
  const [member] = memberTypesOf(typeOf(at.over, context));
  const sort = member && sortOf(member, context);
  if (!member || sort === undefined || sort === sortOf(slot.type, context)) return;
  const message = `each item must be ${describeType(slot.type)}, but is ${describeType(member)}`;
  const fix = `Say what to take of each: ${at.kind}(${printRule(at.over)}, item => …)`;
  yield { rule: 'type-mismatch', at: at.over, message, fix };
}

function* fieldMistakes(
  at: Extract<Expression, { kind: 'field' }>,
  context: TypeContext,
): Mistakes {
  const type = typeOf(at.of, context);
  if (!type || typeOf(at, context)) return;
  const sort = sortOf(type, context);
  if (sort === undefined || sort === 'map' || (sort === 'address' && at.field === 'muxed_id'))
    return;
  const declared = userTypeOf(type, context);
  const names = declared?.kind === 'struct' ? declared.fields.map(({ name }) => name) : [];
  const fix =
    sort === 'vec' ? `Its length is len(${printRule(at.of)})` : suggest(at.field, names, 'It has');
  yield {
    rule: 'unknown-field',
    at,
    message: `${describeType(type)} has no field ${quote(at.field)}`,
    fix,
  };
}
