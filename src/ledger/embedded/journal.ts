// How a ledger came to be, so that any call can be traced or told again afterwards.
import type { CallResult } from '../../model/call.js';
import type { Act } from '../../model/reproduction.js';
import type { Clock } from '../ledger.js';
import type { NetworkSettings } from '../network.js';
import type { Entry, HostInvocation, Trail } from './host.js';

/** Forks share all that came before them. */
export interface Deed {
  previous?: Deed;
  /** Absent for one that only serves the next. */
  act?: Act;
  clock?: Clock;
  /** Null for an entry that it removed. */
  entries: [key: string, entry: Entry | null][];
  /** Of a call. */
  result?: CallResult;
  /** A correct contract may have refused it, and the scenario would have gone on. */
  isOptional?: boolean;
}

/** One call as the host was given it. */
export interface Attempt {
  /** The last deed before it. */
  since?: Deed;
  clock: Clock;
  settings: NetworkSettings;
  /** Of a fork, what had been fetched. */
  fetched?: ReadonlyMap<string, Entry | null>;
  networkId: string;
  /** Without `auth`, every authorization was granted. */
  request: Omit<HostInvocation, 'ledger' | 'limits'>;
  /** The keys that its recording looked up, and its trail where a copy made it. */
  footprint?: string[];
  trail?: Trail;
}

export const attempts = new WeakMap<CallResult, Attempt>();

/** Oldest first. */
export function deedsUpTo(last: Deed | undefined): Deed[] {
  const deeds: Deed[] = [];
  for (let deed = last; deed; deed = deed.previous) deeds.push(deed);
  return deeds.reverse();
}
