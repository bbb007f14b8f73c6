// A finding as an ordinary vector.
import { Document, isMap, isSeq, visit } from 'yaml';
import { digestOf } from '../corpus/index.js';
import type { Method } from '../model/method.js';
import type { Profile } from '../model/profile.js';
import type { Check } from '../model/result.js';
import type { Fixtures, Vector } from '../model/vector.js';

const DRAFT_ID = 'explored';
const MAX_RULE_IN_ID = 70;

export function draftOf({ identity }: Profile, fixtures: Fixtures, method: Method): Vector {
  return {
    id: `${DRAFT_ID}-${method.id}`,
    profile: identity.id,
    profile_version: identity.version,
    title: `${method.name} does what the profile demands`,
    kind: 'boundary',
    tier: 'spec',
    method: method.id,
    rationale: '',
    fixtures,
    given: [],
    inputs: {},
    authorization: { actors: [], expected: 'not_required' },
    expected: { outcome: 'either' },
  };
}

/** Its id follows from its content, so the same finding never makes a second file. */
export function named(
  { given = [], ...vector }: Vector,
  { rule, requirement }: Check,
  profile: Profile,
): Vector {
  const needed = given.flatMap((step) => ('call' in step && !step.may_fail ? step.call : []));
  const requires = profile.methods
    .filter(({ id, requirement }) => requirement === 'optional' && needed.includes(id))
    .map(({ id }) => id);
  const { fixtures, inputs, authorization, expected, ...header } = vector;
  const body = { fixtures, ...(given.length > 0 && { given }), inputs, authorization, expected };
  const stem = rule.replace(`${DRAFT_ID}-`, '').slice(0, MAX_RULE_IN_ID).replace(/-$/, '');
  return {
    ...header,
    id: `${DRAFT_ID}-${stem}-${digestOf([vector.method, body]).slice(-8)}`,
    title: requirement.trim().replace(/\.$/, ''),
    rationale: `A generated sequence of calls broke ${rule}, and this is its shortest form.`,
    ...(requires.length > 0 && { requires }),
    ...body,
  };
}

/** Without an actor whom nothing in it names. */
export function withoutActor(vector: Vector, name: string): Vector | undefined {
  const { actors, balances = {}, ...rest } = vector.fixtures;
  const isNamed = JSON.stringify([vector.given, vector.inputs, vector.authorization]).includes(
    `"${name}"`,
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

export function yamlOf(vector: Vector): string {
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
