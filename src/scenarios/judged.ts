import { Obstacle } from '../execute/obstacle.js';
import type { Backend, VectorResult } from '../model/result.js';
import type { Expectation } from '../properties/expectation.js';
import { outcomeOf } from '../properties/outcome.js';
import type { ShownCheck } from './evidence/evidence.js';
import type { JudgedCall } from './judge-call.js';

/** An entry of the report, before the run as a whole settles its verdict. */
export interface Judged extends Omit<VectorResult, 'verdict'> {
  obstacle?: Obstacle['verdict'];
  checks: ShownCheck[];
  /** Of the call under test, or of the one that stood in its way. */
  trace?: () => string[];
}

export type Header = Pick<Judged, 'id' | 'title' | 'method' | 'tier' | 'depends_on'>;

export function notSetUp(): Obstacle {
  return new Obstacle('undecided', 'the contract could not be set up');
}

export function unjudged(header: Header, { verdict, message, blockedBy, trace }: Obstacle): Judged {
  return {
    ...header,
    outcome: verdict === 'undecided' ? 'execution_error' : null,
    obstacle: verdict,
    backend: null,
    reason: message,
    ...(blockedBy !== undefined && { blocked_by: blockedBy }),
    calls: [],
    checks: [],
    trace,
  };
}

export function judgedOf(
  header: Header,
  expectation: Expectation,
  { transition, checks, trace }: JudgedCall,
  calls: string[],
  backend: Backend,
): Judged {
  const { result } = transition;
  return {
    ...header,
    outcome: outcomeOf(expectation, transition),
    backend,
    calls,
    checks,
    trace,
    ...(result.kind === 'returned' && { cost: result.cost }),
  };
}
