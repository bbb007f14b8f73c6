import { toScVal } from '../../contract/scval.js';
import type { Call, CallResult } from '../../model/call.js';
import type { Clock } from '../ledger.js';
import type { EntryLookup, Trail } from './host.js';
import { headOf, instanceKeyOf } from './instance-code.js';

/** The entries that a call read, by key, as it found them. */
export type Dependencies = Map<string, string | undefined>;

export interface TracedRead {
  dependencies: Dependencies;
  result: CallResult;
}

const CALLS_PER_GENERATION = 1024;
const MAX_STATES_PER_CALL = 48;

interface Remembered {
  read: TracedRead;
  /** The key of an instance of which it needs only the code. */
  codeAt?: string;
}

function callId(mode: string, { contract, name, args }: Call): string {
  const spelt = args.map((arg) =>
    arg.kind === 'address' && arg.muxedId === undefined ? arg.value : JSON.stringify(toScVal(arg)),
  );
  return `${mode} ${contract} ${name} ${spelt.join(' ')}`;
}

function timed(id: string, { sequence, timestamp }: Clock): string {
  return `${sequence} ${timestamp} ${id}`;
}

function stillHolds({ read, codeAt }: Remembered, lookup: EntryLookup): boolean {
  for (const [key, was] of read.dependencies) {
    const is = lookup(key)?.xdr;
    if (is !== was && !(key === codeAt && is && was && headOf(is) === headOf(was))) return false;
  }
  return true;
}

/**
 * The host is deterministic: at one clock, a call that finds the same entries gives the same.
 * A trail may show that it needs neither the clock nor what its instance holds.
 */
export class ReadMemory {
  /** What has not been used for a whole generation is forgotten. */
  private recent = new Map<string, Remembered[]>();
  private older = new Map<string, Remembered[]>();

  recall(mode: string, call: Call, clock: Clock, lookup: EntryLookup): TracedRead | undefined {
    const id = callId(mode, call);
    return this.find(id, lookup) ?? this.find(timed(id, clock), lookup);
  }

  remember(mode: string, call: Call, clock: Clock, read: TracedRead, trail?: Trail): void {
    const id = trail?.needs_clock === false ? callId(mode, call) : timed(callId(mode, call), clock);
    const codeAt = trail?.needs_instance === false ? instanceKeyOf(call.contract) : undefined;
    const states = this.statesOf(id) ?? this.keep(id, []);
    if (states.unshift({ read, codeAt }) > MAX_STATES_PER_CALL) states.pop();
  }

  private find(id: string, lookup: EntryLookup): TracedRead | undefined {
    const states = this.statesOf(id) ?? [];
    const at = states.findIndex((state) => stillHolds(state, lookup));
    if (at > 0) states.unshift(...states.splice(at, 1));
    return at < 0 ? undefined : states[0]?.read;
  }

  private statesOf(id: string): Remembered[] | undefined {
    const recent = this.recent.get(id);
    const older = recent ? undefined : this.older.get(id);
    return older ? this.keep(id, older) : recent;
  }

  private keep(id: string, states: Remembered[]): Remembered[] {
    if (this.recent.size >= CALLS_PER_GENERATION) {
      this.older = this.recent;
      this.recent = new Map();
    }
    this.recent.set(id, states);
    return states;
  }
}
