import type { Call } from '../../../model/call.js';
import type { Reach } from '../reach.js';
import type { Breach, Fault } from '../record.js';
import type { Played } from '../scene.js';
import type { Witnesses } from '../witnesses.js';

/** What a stranger's accepted call did that it must not. */
export interface Harm extends Fault, Pick<Breach, 'rule' | 'sequel'> {
  /** The call that shows it, where that is another. */
  proof?: Played;
  /** The guard could live only in a stand-in that is told of this address. */
  atStake?: string;
}

export interface Context {
  reach: Reach;
  witnesses: Witnesses;
  /** Calls that a control stops in this scene. */
  stopped?: readonly Call[];
}
