import { describeRefusal } from '../properties/refusal.js';
import type { Refused } from '../model/call.js';
import type { Unknown } from '../model/reading.js';

/** Keeps a vector from being judged, and is never a failure of it. */
export class Obstacle extends Error {
  constructor(
    readonly verdict: 'undecided' | 'not_applicable',
    /** The cause comes first, and its details after a colon. */
    reason: string,
    /** The method that got in the way. If it fails a vector of its own, that explains this one. */
    readonly blockedBy?: string,
    /** Of the call that was refused. */
    readonly trace?: () => string[],
  ) {
    super(reason);
  }
}

export function obstacleOf({ result, reason, blockedBy }: Unknown): Obstacle {
  return new Obstacle(result === 'not_applicable' ? result : 'undecided', reason, blockedBy);
}

/** A step of set-up that had to succeed. */
export class RefusedStep extends Error {
  constructor(
    step: string,
    readonly refusal: Refused,
    errorNames: ReadonlyMap<number, string[]>,
    readonly trace?: () => string[],
  ) {
    super(`${step} was refused with ${describeRefusal(refusal, errorNames)}`);
  }
}

/** Gives the refusal in place of throwing it. */
export async function catchRefusal(
  steps: () => Promise<unknown>,
): Promise<RefusedStep | undefined> {
  try {
    await steps();
    return undefined;
  } catch (error) {
    if (error instanceof RefusedStep) return error;
    throw error;
  }
}
