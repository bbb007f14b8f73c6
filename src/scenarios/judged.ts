import { Obstacle } from '../execute/obstacle.js';
import type { Backend, VectorResult } from '../model/result.js';
import type { Expectation } from '../properties/expectation.js';
import { outcomeOf } from '../properties/outcome.js';
import type { JudgedCall } from './judge-call.js';

/** An entry of the report, before the run as a whole settles its verdict. */
export type Judged = Omit<VectorResult, 'verdict'> & { obstacle?: Obstacle['verdict'] };

export type Header = Pick<Judged, 'id' | 'title' | 'method' | 'tier' | 'depends_on'>;

export function notSetUp(): Obstacle {
  return new Obstacle('undecided', 'the contract could not be set up');
}

export function unjudged(header: Header, { verdict, message, blockedBy }: Obstacle): Judged {
  return {
    ...header,
    outcome: verdict === 'undecided' ? 'execution_error' : null,
    obstacle: verdict,
    backend: null,
    reason: message,
    ...(blockedBy !== undefined && { blocked_by: blockedBy }),
    calls: [],
    checks: [],
  };
}

export function judgedOf(
  header: Header,
  expectation: Expectation,
  { transition, checks }: JudgedCall,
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
    ...(result.kind === 'returned' && { cost: result.cost }),
  };
}
