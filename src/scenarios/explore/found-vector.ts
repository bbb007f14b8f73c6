// A finding as an ordinary vector.
import { Document, isMap, isSeq, visit } from 'yaml';
import { argumentOf, withNamedCases } from '../../contract/coerce.js';
import type { WrittenValue } from '../../corpus/documents/expression.js';
import type { VectorDocument, VectorKind, WrittenStep } from '../../corpus/documents/vector.js';
import { digestOf } from '../../corpus/index.js';
import type { Prepared } from '../../execute/prepare.js';
import type { World } from '../../execute/world.js';
import { printRule } from '../../expr/print.js';
import type { CallResult } from '../../model/call.js';
import type { Argument } from '../../model/config.js';
import { actorNamed } from '../../model/expression.js';
import type { Profile } from '../../model/profile.js';
import type { Check } from '../../model/result.js';
import { VOID, type Value } from '../../model/value.js';
import type { Fixtures } from '../../model/vector.js';
import type { Expectation } from '../../properties/expectation.js';

const DRAFT_ID = 'explored';
const MAX_RULE_IN_ID = 70;

const KINDS: Record<Expectation['outcome'], VectorKind> = {
  success: 'positive',
  failure: 'negative',
  either: 'boundary',
};

/** Addresses as a config names them. */
export function variablesOf(world: World): Map<string, string> {
  return new Map(
    [...world.variables()].flatMap(([name, value]) =>
      value.kind === 'address' ? [[value.value, name]] : [],
    ),
  );
}

export function namedInputs({ setup }: World, { method, inputs }: Prepared): [string, Value][] {
  const { types } = setup.target.interface;
  return method.args.map(({ name, type }) => [
    name,
    withNamedCases(inputs.get(name) ?? VOID, type, types),
  ]);
}

function writtenInputs(world: World, prepared: Prepared): Record<string, WrittenValue> {
  const variables = variablesOf(world);
  const written = (value: Value): WrittenValue => {
    const name = value.kind === 'address' ? variables.get(value.value)?.slice(1) : undefined;
    if (value.kind !== 'address' || name === undefined)
      return { kind: 'literal', value: argumentOf(value, variables) };
    if (world.collaborators.has(name)) return printRule(actorNamed(name));
    return {
      kind: 'actor',
      ref: name,
      ...(value.muxedId !== undefined && { muxed_id: String(value.muxedId) }),
    };
  };
  return Object.fromEntries(
    namedInputs(world, prepared).map(([name, value]) => [name, written(value)]),
  );
}

/** A correct contract may refuse a call that is idle or has no rule, and what follows holds either way. */
export function givenStepOf(
  world: World,
  prepared: Prepared,
  { authorization }: Expectation,
  isIdle: boolean,
): WrittenStep {
  const { method } = prepared;
  if (method.isOwn) {
    const variables = variablesOf(world);
    const args = namedInputs(world, prepared).map(([name, value]): [string, Argument] => [
      name,
      argumentOf(value, variables),
    ]);
    return { setup: { call: method.name, args: Object.fromEntries(args) }, may_fail: true };
  }
  return {
    call: method.id,
    inputs: writtenInputs(world, prepared),
    ...(authorization.expected === 'rejected' && { signers: authorization.actors }),
    ...(isIdle && { may_fail: true }),
  };
}

export function draftOf(
  world: World,
  fixtures: Fixtures,
  given: WrittenStep[],
  prepared: Prepared,
  expectation: Expectation,
  { asked }: CallResult,
): VectorDocument {
  const { id, title, tier, method, outcome, failure, demand } = expectation;
  const { identity } = world.setup.profile;
  const signers = fixtures.actors
    .map(({ name }) => name)
    .filter((name) => asked.some((request) => request.address === world.addressOf(name)));
  const { actors, expected, substituted_for: forged } = expectation.authorization;
  return {
    id,
    profile: identity.id,
    profile_version: identity.version,
    title,
    kind: demand?.category === 'authorization' ? 'authorization' : KINDS[outcome],
    tier,
    ...(method.isOwn ? { function: method.name } : { method: method.id }),
    rationale: '',
    fixtures,
    given,
    inputs: writtenInputs(world, prepared),
    authorization:
      method.isOwn && signers.length > 0
        ? { actors: signers, expected: 'accepted' }
        : { actors, expected, ...(forged && { substituted_for: forged }) },
    expected: { outcome, ...(failure && { failure: failure.id }) },
  };
}

/** Its id follows from its content, so the same finding never makes a second file. */
export function named(
  { given = [], ...vector }: VectorDocument,
  { rule, requirement }: Check,
  profile: Profile,
): VectorDocument {
  const needed = given.flatMap((step) => ('call' in step && !step.may_fail ? step.call : []));
  const requires = profile.methods
    .filter(({ id, requirement }) => requirement === 'optional' && needed.includes(id))
    .map(({ id }) => id);
  const { fixtures, inputs, authorization, expected, ...header } = vector;
  const body = { fixtures, ...(given.length > 0 && { given }), inputs, authorization, expected };
  const stem = rule.replace(`${DRAFT_ID}-`, '').slice(0, MAX_RULE_IN_ID).replace(/-$/, '');
  return {
    ...header,
    id: `${DRAFT_ID}-${stem}-${digestOf([vector.function ?? vector.method, body]).slice(-8)}`,
    title: requirement.trim().replace(/\.$/, ''),
    rationale: `A generated sequence of calls broke ${rule}, and this is its shortest form.`,
    ...(requires.length > 0 && { requires }),
    ...body,
  };
}

/** Without an actor whom nothing in it names. */
export function withoutActor(vector: VectorDocument, name: string): VectorDocument | undefined {
  const { actors, balances = {}, ...rest } = vector.fixtures;
  const isNamed = new RegExp(`"\\$?${name}"`).test(
    JSON.stringify([vector.given, vector.inputs, vector.authorization]),
  );
  if (isNamed || actors.length === 1) return undefined;
  const held = Object.entries(balances).filter(([holder]) => holder !== name);
  return {
    ...vector,
    fixtures: {
      actors: actors.filter((actor) => actor.name !== name),
      ...(held.length > 0 && { balances: Object.fromEntries(held) }),
      ...rest,
    },
  };
}

export function yamlOf(vector: VectorDocument): string {
  const document = new Document(vector, { aliasDuplicateObjects: false });
  visit(document, {
    Map(_, map) {
      map.flow =
        map !== document.contents &&
        !map.items.some(({ value }) => isMap(value) || isLongList(value));
    },
    Seq(_, list) {
      list.flow = !list.items.some(isMap);
    },
  });
  return document.toString({ singleQuote: true, lineWidth: 100 });
}

function isLongList(node: unknown): boolean {
  return isSeq(node) && node.items.some(isMap);
}
