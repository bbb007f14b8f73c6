import { judge } from '../../src/properties/profile.js';
import { probeId } from '../../src/expr/scope.js';
import type { Behavior } from '../../src/model/behavior.js';
import type { Comparison, Expression, Predicate, Read } from '../../src/model/expression.js';
import type { Failure } from '../../src/model/failure.js';
import type { CallResult, Refused, Returned } from '../../src/model/call.js';
import type { Method } from '../../src/model/method.js';
import type { Observation, Probe, Reading, Snapshot } from '../../src/model/reading.js';
import type { Profile } from '../../src/model/profile.js';
import type { Check } from '../../src/model/result.js';
import { primitive, type PrimitiveName } from '../../src/model/value-type.js';
import { address, integer, VOID, type Value } from '../../src/model/value.js';
import type { Vector } from '../../src/model/vector.js';

// A scene is transfer(alice, bob, 250) done correctly. Each test changes one thing in it.

export const [ALICE, BOB, CAROL] = [address('GALICE'), address('GBOB'), address('GCAROL')];
export const TOKEN = 'CTOKEN';

function method(name: string, args: Record<string, PrimitiveName>, returns: PrimitiveName): Method {
  return {
    id: name,
    name,
    requirement: 'required',
    summary: name,
    args: Object.entries(args).map(([arg, type]) => ({ name: arg, type: primitive(type) })),
    returns: { type: primitive(returns) },
    mutability: returns === 'void' ? 'mutating' : 'readonly',
  };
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
export const balance = (of: Expression): Read => ({ kind: 'read', method: 'balance', args: [of] });
export const compare = (
  left: Expression,
  kind: Comparison['kind'],
  right: Expression,
): Predicate => ({ kind, left, right });
export const TRUE = compare(literal(1), 'equal', literal(1));
export const FALSE = compare(literal(1), 'equal', literal(2));
export const UNDECIDED = compare({ kind: 'read', method: 'status', args: [] }, 'equal', literal(1));
export const INAPPLICABLE = compare(input('absent'), 'equal', literal(1));

type Amount = number | bigint | Reading;

export function holdings(
  amounts: [Amount, Amount, Amount?],
  more: [Probe, Reading][] = [],
): Snapshot {
  const balances = [ALICE, BOB, CAROL].map((holder, i): [Probe, Reading] => {
    const amount = amounts[i] ?? 0;
    return [
      { kind: 'read', method: BALANCE, args: [holder] },
      typeof amount === 'object' ? amount : integer(amount),
    ];
  });
  return new Map(
    [...balances, ...more].map(([probe, reading]) => [probeId(probe), { probe, reading }]),
  );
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

export function failure(changes: Partial<Failure> = {}): Failure {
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

export function behavior(changes: Partial<Behavior> = {}): Behavior {
  return { id: 'moves', method: 'transfer', summary: 'It moves.', kind: 'success', ...changes };
}

export interface Scene extends Partial<Omit<Observation, 'profile' | 'vector'>> {
  profile?: Partial<Profile>;
  vector?: Partial<Vector>;
  expected?: Vector['expected'];
  call?: CallResult;
}

export function observation({ profile, vector, expected, ...changes }: Scene = {}): Observation {
  const actors = new Map([
    ['alice', ALICE.value],
    ['bob', BOB.value],
    ['carol', CAROL.value],
  ]);
  const wasRefused = changes.call?.kind === 'refused';
  return {
    profile: {
      identity: {
        id: 'sample',
        version: '1.0',
        title: 'Sample',
        status: 'draft',
        summary: 'Sample',
      },
      digest: 'sha256:0',
      methods: [TRANSFER, BALANCE, ALLOWANCE, STATUS],
      authorization: [],
      events: [],
      behaviors: [],
      invariants: [],
      failures: [],
      excludes: [],
      vectors: [],
      ...profile,
    },
    vector: {
      id: 'sample',
      profile: 'sample',
      profile_version: '1.0',
      title: 'Sample',
      kind: 'positive',
      method: 'transfer',
      rationale: 'Sample',
      fixtures: {
        actors: [...actors.keys()].map((name) => ({ name, kind: 'account' })),
        ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' },
      },
      inputs: {},
      authorization: { actors: ['alice'], expected: 'accepted' },
      expected: expected ?? { outcome: 'success' },
      ...vector,
    },
    method: TRANSFER,
    contract: TOKEN,
    sequence: 1000,
    actors,
    names: new Map([...actors].map(([name, value]) => [value, name])),
    holders: [...actors.values()],
    premint: 0n,
    standIns: new Set(),
    errorNames: new Map([[4, ['InsufficientBalance']]]),
    inputs: new Map<string, Value>([
      ['from', ALICE],
      ['to', BOB],
      ['amount', integer(250)],
    ]),
    sent: { contract: TOKEN, name: 'transfer', args: [ALICE, BOB, integer(250)] },
    before: holdings([1000, 500]),
    call: accepted(),
    after: holdings(wasRefused ? [1000, 500] : [750, 750]),
    ...changes,
  };
}

export function check(id: string, scene: Scene): Check | undefined {
  return judge(observation(scene)).find((item) => item.id === id);
}

export function resultOf(id: string, scene: Scene): Check['result'] | undefined {
  return check(id, scene)?.result;
}
