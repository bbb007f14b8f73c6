import { coerce } from '../contract/coerce.js';
import {
  contains,
  type Connective,
  type Expression,
  type Literal,
  type NameRef,
  type Quantifier,
} from '../model/expression.js';
import {
  allKnown,
  isUnknown,
  queryOf,
  unknown,
  type Query,
  type Reading,
  type Unknown,
} from '../model/reading.js';
import type { Signature, UserTypes } from '../model/signature.js';
import { describeType, primitive } from '../model/value-type.js';
import {
  convert,
  describeValue,
  fieldOf,
  integer,
  integerOf,
  sameValue,
  symbol,
  VOID,
  type Value,
} from '../model/value.js';
import { allHold, anyHolds, type Truth } from './judgement.js';
import { resolve } from './names.js';
import { amountOf, calculated, difference, related } from './operators.js';
import { earlier, look, show, type Scope } from './scope.js';

export async function evaluate(expression: Expression, scope: Scope): Promise<Reading> {
  switch (expression.kind) {
    case 'literal':
      return valueOfLiteral(expression);
    case 'name':
      return valueNamed(expression, scope);
    case 'ledger':
      return expression.field === 'sequence'
        ? integer(scope.view.sequence, 'u32')
        : integer(await scope.view.timestamp(), 'u64');
    case 'read':
    case 'expiry': {
      const query = await queryFor(expression, scope);
      return query.kind === 'unknown' ? query : look(query, scope.view);
    }
    case 'old':
      return evaluate(expression.of, earlier(scope));
    case 'initial':
      return evaluate(expression.of, { ...scope, view: scope.vocabulary.initial });
    case 'or_null': {
      const reading = await evaluate(expression.of, scope);
      return reading.kind === 'unknown' && reading.isRefusal ? VOID : reading;
    }
    case 'range':
      return rangeTo(amountOf(await evaluate(expression.of, scope)));
    case 'delta':
      return difference(await changeOf(expression.of, scope));
    case 'negation':
      return calculated('-', [integer(0), await evaluate(expression.of, scope)]);
    case 'arithmetic':
      return calculated(expression.op, await evaluateEach(expression.operands, scope));
    case 'sum':
      return sum(expression, scope);
    case 'len':
      return lengthOf(expression.of, scope);
    case 'field':
      return partOf(await evaluate(expression.of, scope), symbol(expression.field), scope);
    case 'index':
      return partOf(
        await evaluate(expression.of, scope),
        await evaluate(expression.index, scope),
        scope,
      );
    case 'list':
      return listOfValues(await evaluateEach(expression.items, scope));
    case 'struct': {
      const fields = expression.fields.toSorted(([left], [right]) => (left < right ? -1 : 1));
      const values = allKnown(
        await evaluateEach(
          fields.map(([, value]) => value),
          scope,
        ),
      );
      if (isUnknown(values)) return values;
      return { kind: 'map', entries: fields.map(([name], i) => [symbol(name), values[i] ?? VOID]) };
    }
    case 'conditional': {
      const holds = await truthOf(expression.test, scope);
      return isUnknown(holds)
        ? holds
        : evaluate(holds ? expression.ifTrue : expression.ifFalse, scope);
    }
    default: {
      const holds = await truthOf(expression, scope);
      return isUnknown(holds) ? holds : { kind: 'bool', value: holds };
    }
  }
}

export async function truthOf(condition: Expression, scope: Scope): Promise<Truth> {
  switch (condition.kind) {
    case 'relation':
      return related(
        condition.op,
        await evaluate(condition.left, scope),
        await evaluate(condition.right, scope),
      );
    case 'unchanged':
      return related('==', ...(await changeOf(condition.of, scope)));
    case 'not': {
      const holds = await truthOf(condition.of, scope);
      return isUnknown(holds) ? holds : !holds;
    }
    case 'and':
    case 'or':
    case 'all':
    case 'any': {
      const cases = await casesOf(condition, scope);
      if (isUnknown(cases)) return cases;
      const needsAll = condition.kind === 'and' || condition.kind === 'all';
      const truths: Truth[] = [];
      for (const [part, inner] of cases) {
        const holds = await truthOf(part, inner);
        if (holds === !needsAll) return holds;
        truths.push(holds);
      }
      return needsAll ? allHold(truths) : anyHolds(truths);
    }
    default: {
      const reading = await evaluate(condition, scope);
      if (reading.kind === 'unknown') return reading;
      if (reading.kind === 'bool') return reading.value;
      return unknown('failed', `${show(reading, scope.vocabulary)} is neither true nor false`);
    }
  }
}

export async function evaluateEach(parts: readonly Expression[], scope: Scope): Promise<Reading[]> {
  const readings: Reading[] = [];
  for (const part of parts) readings.push(await evaluate(part, scope));
  return readings;
}

export async function changeOf(target: Expression, scope: Scope): Promise<[Reading, Reading]> {
  return [await evaluate(target, earlier(scope)), await evaluate(target, scope)];
}

function valueOfLiteral({ value }: Literal): Value {
  if (value === null) return VOID;
  if (typeof value === 'boolean') return { kind: 'bool', value };
  return { kind: 'string', value: String(value) };
}

const MAX_RANGE = 1000;

function rangeTo(end: bigint | Unknown): Reading {
  if (isUnknown(end)) return end;
  if (end > MAX_RANGE)
    return unknown('undecided', `a range has at most ${MAX_RANGE} items, not ${end}`);
  return { kind: 'vec', items: Array.from({ length: Number(end) }, (_, i) => integer(i)) };
}

function listOfValues(readings: readonly Reading[]): Reading {
  const items = allKnown(readings);
  return isUnknown(items) ? items : { kind: 'vec', items };
}

async function valueNamed(reference: NameRef, scope: Scope): Promise<Reading> {
  const found = resolve(reference, scope);
  switch (found.kind) {
    case 'member':
      return look(found.query, scope.view);
    case 'found':
      return found.read();
    case 'contract':
      return evaluate(found.address, { ...scope, variables: undefined });
    case 'set':
      return listOfValues(
        await Promise.all(found.set.members.map((member) => look(member, scope.view))),
      );
    default:
      return found;
  }
}

/** The question that a read, or the expiry of one, puts to a view. */
export async function queryFor(expression: Expression, scope: Scope): Promise<Query | Unknown> {
  if (expression.kind === 'expiry') {
    const query = await queryFor(expression.of, scope);
    return query.kind === 'unknown' ? query : queryOf(query.getter, query.args, 'expiry');
  }
  const found = expression.kind === 'name' ? resolve(expression, scope) : undefined;
  if (found?.kind === 'member') return found.query;
  if (expression.kind !== 'read') return unknown('not_applicable', 'it is not a read');

  const contract = expression.contract && (await evaluate(expression.contract, scope));
  if (contract?.kind === 'unknown') return contract;
  const target = contract && convert(contract, primitive('address'));
  if (contract && target?.kind !== 'address')
    return unknown('failed', `${show(contract, scope.vocabulary)} is not a contract`);
  const getter = scope.vocabulary.getter(
    expression.name,
    target?.kind === 'address' ? target.value : undefined,
  );
  if (isUnknown(getter)) return getter;
  const { signature, types } = getter;
  const args = signature
    ? await argumentsFor(signature, types, expression.args, scope)
    : allKnown((await evaluateEach(expression.args, scope)).map(untypedArgument));
  return isUnknown(args) ? args : queryOf(getter, args);
}

function untypedArgument(reading: Reading): Reading {
  return reading.kind === 'string' ? (convert(reading, primitive('i128')) ?? reading) : reading;
}

/** Evaluates the expressions as the types that the function takes. */
export async function argumentsFor(
  signature: Signature,
  types: UserTypes,
  given: readonly (Expression | undefined)[],
  scope: Scope,
): Promise<Value[] | Unknown> {
  const args: Value[] = [];
  for (const [i, { name, type }] of signature.args.entries()) {
    const expression = given[i];
    const reading = expression ? await evaluate(expression, scope) : VOID;
    if (reading.kind === 'unknown') return reading;
    const value = coerce(reading, type, types);
    if (!value) {
      // One more than the largest balance is no call at all, and not the vector's mistake.
      const followsState =
        expression &&
        reading.kind === 'integer' &&
        contains(expression, ({ kind }) => kind === 'read');
      return unknown(
        followsState ? 'not_applicable' : 'undecided',
        `${name} of ${signature.name} is a ${describeType(type)}, and cannot be ${describeValue(reading)}`,
      );
    }
    args.push(value);
  }
  return args;
}

interface Domain {
  members: [member: Value | Query, key: Value][];
  baseline: bigint;
}

async function domainOf(over: Expression, scope: Scope): Promise<Domain | Unknown> {
  const numbered = (items: readonly (Value | Query)[]): Domain['members'] =>
    items.map((item, i) => [item, integer(i)]);
  const found = over.kind === 'name' ? resolve(over, scope) : undefined;
  if (found?.kind === 'set') return { ...found.set, members: numbered(found.set.members) };
  const whole = await evaluate(over, scope);
  if (whole.kind === 'unknown') return whole;
  if (whole.kind === 'vec') return { members: numbered(whole.items), baseline: 0n };
  if (whole.kind === 'map')
    return { members: whole.entries.map(([key, item]) => [item, key]), baseline: 0n };
  return unknown('failed', `${show(whole, scope.vocabulary)} is not a list`);
}

/** That of text is in bytes, as the host counts it. */
async function lengthOf(whole: Expression, scope: Scope): Promise<Reading> {
  const isSet = whole.kind === 'name' && resolve(whole, scope).kind === 'set';
  const value = isSet ? undefined : await evaluate(whole, scope);
  if (value?.kind === 'string' || value?.kind === 'symbol' || value?.kind === 'bytes')
    return integer(Buffer.byteLength(value.value, value.kind === 'bytes' ? 'hex' : 'utf8'));
  const domain = await domainOf(whole, scope);
  return isUnknown(domain) ? domain : integer(domain.members.length);
}

const EACH_MEMBER = {
  variables: ['member'],
  body: { kind: 'name', name: 'member' },
} satisfies Quantifier['each'];

export type Case = [Expression, Scope];

/** The parts of `a && b`, or a quantifier's body once for each member. */
export async function casesOf(
  whole: Connective | Quantifier,
  scope: Scope,
): Promise<Case[] | Unknown> {
  if ('operands' in whole) return whole.operands.map((part) => [part, scope]);
  const domain = await domainOf(whole.over, scope);
  if (isUnknown(domain)) return domain;
  const { variables: names, body } = whole.each ?? EACH_MEMBER;
  return domain.members.map((pair) => {
    const variables = new Map(scope.variables);
    names.forEach((name, i) => variables.set(name, pair[i] ?? VOID));
    return [body, { ...scope, variables }];
  });
}

async function sum(whole: Quantifier, scope: Scope): Promise<Reading> {
  const found = !whole.each && whole.over.kind === 'name' ? resolve(whole.over, scope) : undefined;
  const readings: Reading[] = [integer(found?.kind === 'set' ? -found.set.baseline : 0n)];
  const cases = await casesOf(whole, scope);
  if (isUnknown(cases)) return cases;
  for (const [body, inner] of cases) readings.push(await evaluate(body, inner));
  return calculated('+', readings);
}

function partOf(whole: Reading, key: Reading, { vocabulary }: Scope): Reading {
  if (whole.kind === 'unknown') return whole;
  if (key.kind === 'unknown') return key;
  const part =
    whole.kind === 'vec'
      ? whole.items[Number(integerOf(key))]
      : key.kind === 'symbol'
        ? fieldOf(whole, key.value)
        : whole.kind === 'map' && whole.entries.find(([other]) => sameValue(other, key))?.[1];
  const noun = key.kind === 'symbol' ? 'field' : 'item';
  return (
    part || unknown('failed', `${show(whole, vocabulary)} has no ${noun} ${show(key, vocabulary)}`)
  );
}
