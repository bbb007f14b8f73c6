// What a failed check demands, in terms that a test outside the runner can observe.
import type { Call } from './call.js';
import type { Arithmetic, Quantifier, Relation } from './expression.js';
import { address, type Value } from './value.js';

/** Of the call under test. */
export type Moment = 'before' | 'after';

/** Another call, of which nothing is kept: its result, when that lapses, whether it is accepted, or whom it asks. */
export interface Probe {
  kind: 'probe';
  of: 'result' | 'expiry' | 'accepted' | 'signers';
  call: Call;
  /** In place of the call's own, where they follow from other answers. */
  args?: Term[];
  moment: Moment;
}

export type Operator =
  | Arithmetic['op']
  | Relation['op']
  | 'and'
  | 'or'
  | 'not'
  | 'if'
  | 'get'
  | 'len'
  | 'or_void'
  | 'list'
  | 'range'
  /** The first, as an integer of the second's type. */
  | 'like'
  /** Keys and values, in turn. */
  | 'map'
  /** Whether the first's signature of the call under test covers the second. */
  | 'signs';

export interface Variable {
  kind: 'variable';
  name: string;
}

export type Term =
  | { kind: 'value'; value: Value }
  | Probe
  /** Of the call under test. An event is its topics and its data. */
  | { kind: 'outcome'; of: 'accepted' | 'result' | 'signers' | 'events' | 'event_names' }
  /** How many of its events have these parts. An absent value stands for any. */
  | { kind: 'count'; topics: (Value | undefined)[]; fields: [string, Value | undefined][] }
  | { kind: 'operation'; op: Operator; operands: Term[] }
  /** Its variables are a member of what the contract answers, and that member's place. */
  | { kind: 'quantifier'; op: Quantifier['kind']; over: Term; variables: Variable[]; body: Term }
  | Variable;

export const ACCEPTED: Term = { kind: 'outcome', of: 'accepted' };
export const REFUSED: Term = operation('not', ACCEPTED);
export const SIGNERS: Term = { kind: 'outcome', of: 'signers' };

export function constant(value: Value): Term {
  return { kind: 'value', value };
}

export function operation(op: Operator, ...operands: Term[]): Term {
  return { kind: 'operation', op, operands };
}

export function probe(call: Call, of: Probe['of'] = 'result', moment: Moment = 'after'): Probe {
  return { kind: 'probe', of, call, moment };
}

export function isRefused(call: Call): Term {
  return operation('not', probe(call, 'accepted'));
}

export function changeIn(call: Call): Term {
  return operation('-', probe(call), probe(call, 'result', 'before'));
}

export function unchanged(call: Call): Term {
  return operation('==', probe(call), probe(call, 'result', 'before'));
}

export function isAmong(party: string, parties: Term): Term {
  return operation('in', constant(address(party)), parties);
}

export function signs(signer: string, value: Value): Term {
  return operation('signs', constant(address(signer)), constant(value));
}

export function equals(term: Term, value: Value): Term {
  return operation('==', term, constant(value));
}

/** The event is not emitted as it was. */
export function without({ topics, data }: { topics: Value[]; data: Value }): Term {
  const event = constant({ kind: 'vec', items: [{ kind: 'vec', items: topics }, data] });
  return operation('not', operation('in', event, { kind: 'outcome', of: 'events' }));
}

/** Itself, and its parts at any depth. */
export function termsIn(term: Term): Term[] {
  return [term, ...partsOf(term).flatMap(termsIn)];
}

function partsOf(term: Term): Term[] {
  if (term.kind === 'quantifier') return [term.over, term.body];
  if (term.kind === 'probe') return term.args ?? [];
  return term.kind === 'operation' ? term.operands : [];
}
