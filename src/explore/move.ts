import type { Expression } from '../model/expression.js';
import type { Method } from '../model/method.js';
import type { Fixtures, GivenClockMove } from '../model/vector.js';

/** Who signs in place of the actor whom the profile names. */
export type WrongSigner = { kind: 'nobody' } | { kind: 'other' | 'forger'; actor: string };

export interface CallMove {
  method: Method;
  /** Such as "the balance, and one more", which keeps its meaning when an earlier move is dropped. */
  inputs: Record<string, Expression>;
  wrongSigner?: WrongSigner;
}

export type Move = CallMove | GivenClockMove;

export interface Sequence {
  start: Fixtures;
  moves: Move[];
}

export function isCallMove(move: Move): move is CallMove {
  return 'method' in move;
}

export function literal(value: bigint | number): Expression {
  return { kind: 'literal', value: String(value) };
}

export function actor(ref: string): Expression {
  return { kind: 'actor', ref };
}

export function actorOf(expression: Expression | undefined): string | undefined {
  return expression?.kind === 'actor' ? expression.ref : undefined;
}
