import {
  declaredMethod,
  lowerAuthorization,
  lowerBehavior,
  lowerEvent,
  lowerFailure,
  lowerInvariant,
  lowerMethod,
} from '../../src/corpus/lower/entries.js';
import { lowerValue } from '../../src/corpus/lower/expression.js';
import { lowerVector } from '../../src/corpus/lower/vector.js';
import { evaluate } from '../../src/expr/evaluate.js';
import { scopeBefore } from '../../src/expr/scope.js';
import type { Refused, Returned } from '../../src/model/call.js';
import { queryOf, unknown, type Query, type Reading } from '../../src/model/reading.js';
import type { PrimitiveName } from '../../src/model/value-type.js';
import { address, integer, VOID, type Value } from '../../src/model/value.js';
import { expectationOf } from '../../src/properties/expectation.js';
import { judge } from '../../src/properties/judge.js';
import { MethodCall, scopeAfter } from '../../src/properties/method-call.js';
import { outcomeOf } from '../../src/properties/outcome.js';
import { profileRules } from '../../src/properties/profile.js';
import { excuseFor } from '../../src/properties/refusal.js';

// A scene is transfer(alice, bob, 250) done correctly. Each test changes one thing in it.

export const [ALICE, BOB, CAROL] = [address('GALICE'), address('GBOB'), address('GCAROL')];
export const TOKEN = 'CTOKEN';

function method(name: string, args: Record<string, PrimitiveName>, returns: PrimitiveName) {
  return lowerMethod(
    declaredMethod({
      id: name,
      name,
      requirement: 'required',
      summary: name,
      args: Object.entries(args).map(([arg, type]) => ({ name: arg, type })),
      returns,
      mutability: returns === 'void' ? 'mutating' : 'readonly',
    }),
  );
}

export const TRANSFER = method(
  'transfer',
  { from: 'address', to: 'muxed_address', amount: 'i128' },
  'void',
);
export const BALANCE = method('balance', { id: 'address' }, 'i128');
export const ALLOWANCE = method('allowance', { from: 'address', spender: 'address' }, 'i128');
export const STATUS = method('status', {}, 'val');

export const literal = (value: string | bigint | number) =>
  ({ kind: 'literal', value: String(value) }) as const;
export const actor = (ref: string) => ({ kind: 'actor', ref }) as const;
export const input = (name: string) => ({ kind: 'input', name }) as const;
export const balance = (of) => ({ kind: 'read', method: 'balance', args: [of] });
export const compare = (left, kind: string, right) => ({ kind, left, right });
export const TRUE = compare(literal(1), 'equal', literal(1));
export const FALSE = compare(literal(1), 'equal', literal(2));
export const UNDECIDED = compare({ kind: 'read', method: 'status', args: [] }, 'equal', literal(1));
export const INAPPLICABLE = compare(input('absent'), 'equal', literal(1));

type Amount = number | bigint | Reading;

const getterOf = (read) => ({
  contract: TOKEN,
  name: read.name,
  label: read.name,
  method: read,
  signature: read,
  types: new Map(),
});
export const query = (read, args: Value[] = [], kind?: Query['kind']) =>
  queryOf(getterOf(read), args, kind);
const BALANCES = [ALICE, BOB, CAROL].map((holder) => query(BALANCE, [holder]));

/** What can be read at one moment, by the id of each query. */
export function holdings(amounts: [Amount, Amount, Amount?], more: [Query, Reading][] = []) {
  const balances = BALANCES.map((member, i): [Query, Reading] => {
    const amount = amounts[i] ?? 0;
    return [member, typeof amount === 'object' ? amount : integer(amount)];
  });
  return new Map([...balances, ...more].map(([{ id }, reading]) => [id, reading]));
}

export function signedBy(signer: { value: string }, args: Value[] = [ALICE, BOB, integer(250)]) {
  return { address: signer.value, calls: [{ contract: TOKEN, name: 'transfer', args }] };
}

export function accepted(changes: Partial<Returned> = {}): Returned {
  const cost = { cpu_instructions: 1, memory_bytes: 1 };
  return {
    kind: 'returned',
    value: VOID,
    events: [],
    writes: [],
    asked: [signedBy(ALICE)],
    innerCalls: [],
    cost,
    ...changes,
  };
}

export function refused(type = 'Contract', code = '#4', changes: Partial<Refused> = {}): Refused {
  return {
    kind: 'refused',
    error: { type, code },
    messages: [],
    asked: [],
    innerCalls: [],
    ...changes,
  };
}

export function failure(changes = {}) {
  return {
    id: 'overdraft',
    category: 'insufficient_balance',
    summary: 'An overdraft is refused.',
    methods: ['transfer'],
    trigger: 'Too much is asked for.',
    expected: { outcome: 'failure', mutates_state: false, emits_events: false },
    error_codes: { policy: 'any' },
    ...changes,
  };
}

export function behavior(changes = {}) {
  return { id: 'moves', method: 'transfer', summary: 'It moves.', kind: 'success', ...changes };
}

export const INPUTS = new Map<string, Value>([
  ['from', ALICE],
  ['to', BOB],
  ['amount', integer(250)],
]);
const ADDRESSES = new Map([
  ['alice', ALICE.value],
  ['bob', BOB.value],
  ['carol', CAROL.value],
]);
const METHODS = [TRANSFER, BALANCE, ALLOWANCE, STATUS];

/** What it changes. The profile's entries and the vector are as a document writes them. */
export type Scene = Parameters<typeof stage>[0];

function viewOf(readings: Map<string, Reading>) {
  const absent = ({ getter }: Query) =>
    unknown(getter.name === 'status' ? 'undecided' : 'not_applicable', 'it is not there');
  return {
    sequence: 1000,
    timestamp: async () => 5,
    read: async (asked: Query) => readings.get(asked.id) ?? absent(asked),
  };
}

function stage({
  profile: { authorization = [], events = [], behaviors = [], invariants = [], failures = [] } = {},
  vector = {},
  expected = { outcome: 'success' },
  method: called = TRANSFER,
  inputs = INPUTS,
  sent = { contract: TOKEN, name: 'transfer', args: [ALICE, BOB, integer(250)] },
  call: result = accepted(),
  before = holdings([1000, 500]),
  after = holdings(result.kind === 'refused' ? [1000, 500] : [750, 750]),
  premint = 0n,
  doubts = {},
} = {}) {
  const profile = {
    methods: METHODS,
    authorization: authorization.map(lowerAuthorization),
    events: events.map((event) => lowerEvent(event, METHODS)),
    behaviors: behaviors.map(lowerBehavior),
    invariants: invariants.map(lowerInvariant),
    failures: failures.map(lowerFailure),
  };
  const vocabulary = {
    contract: TOKEN,
    addresses: ADDRESSES,
    names: new Map([...ADDRESSES].map(([name, value]) => [value, name])),
    groups: new Map([['actors', [...ADDRESSES.values()]]]),
    sets: new Map([['balances', { members: BALANCES, baseline: premint }]]),
    contracts: new Map(),
    found: {},
    watched: BALANCES,
    initial: viewOf(holdings([2000, 0])),
    getter: (name: string) => getterOf(METHODS.find((each) => each.name === name)),
  };
  const transition = {
    before: viewOf(before),
    after: viewOf(after),
    call: sent,
    signers: [ALICE.value],
    result,
    earlier: [],
    doubts: { excuse: result.kind === 'refused' ? excuseFor(result) : undefined, ...doubts },
  };
  const written = {
    id: 'sample',
    title: 'Sample',
    method: 'transfer',
    fixtures: { actors: [] },
    inputs: {},
    authorization: { actors: ['alice'], expected: 'accepted' },
    expected,
    ...vector,
  };
  const scope = scopeBefore(vocabulary, transition.before, inputs);
  return {
    call: new MethodCall(profile, called, scope, new Map([[4, ['InsufficientBalance']]])),
    expectation: expectationOf(lowerVector(written), called, profile),
    transition,
  };
}

export async function checksOf(scene: Scene) {
  const { call, expectation, transition } = stage(scene);
  return judge(transition, [await profileRules(call, expectation)]);
}

export function outcomeIn(scene: Scene) {
  const { expectation, transition } = stage(scene);
  return outcomeOf(expectation, transition);
}

/** After the call. */
export function valueOf(written, scene?: Scene) {
  const { call, transition } = stage(scene);
  return evaluate(lowerValue(written), scopeAfter(call.before, transition));
}

export async function check(id: string, scene: Scene) {
  return (await checksOf(scene)).find((item) => item.id === id);
}

export async function resultOf(id: string, scene: Scene) {
  return (await check(id, scene))?.result;
}
