// What a scenario keeps of a call, so that it can be traced or reproduced if anyone asks.
import type { World } from '../../execute/world.js';
import type { Call, CallResult } from '../../model/call.js';
import type { Term } from '../../model/claim.js';
import type { Check } from '../../model/result.js';

export interface Evidence {
  /** As the call left it. Nothing moves it on. */
  world: World;
  /** The call under test. Absent where it is time alone that shows the fault. */
  call?: { call: Call; result: CallResult; signers?: string[] };
  /** What has to be true then. Absent where no test can say it. */
  claim?: () => Promise<Term>;
  /** A correct contract may refuse the call, and any that this party alone signed. */
  isFreeToRefuse?: boolean;
  stranger?: string;
}

export interface ShownCheck extends Check {
  evidence?: Evidence;
}

export function bare({ ...check }: ShownCheck): Check {
  delete check.evidence;
  return check;
}
