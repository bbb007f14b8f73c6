import { toScVal } from '../../contract/scval.js';
import type { Call, CallResult } from '../../model/call.js';
import type { Clock } from '../ledger.js';
import type { EntryLookup } from './host.js';

/** The entries that a call read, by key, as it found them. */
export type Dependencies = Map<string, string | undefined>;

export interface TracedRead {
  dependencies: Dependencies;
  result: CallResult;
}

const MAX_CALLS = 2048;
const MAX_STATES_PER_CALL = 16;

export function callId({ contract, name, args }: Call, { sequence, timestamp }: Clock): string {
  const spelt = args.map((arg) =>
    arg.kind === 'address' && arg.muxedId === undefined ? arg.value : JSON.stringify(toScVal(arg)),
  );
  return [sequence, timestamp, contract, name, ...spelt].join(' ');
}

/** The host is deterministic: at one clock, a call that finds the same entries gives the same. */
export class ReadMemory {
  private readonly calls = new Map<string, TracedRead[]>();

  recall(call: string, lookup: EntryLookup): TracedRead | undefined {
    const read = this.calls.get(call)?.find(({ dependencies }) => {
      for (const [key, xdr] of dependencies) if (lookup(key)?.xdr !== xdr) return false;
      return true;
    });
    if (read) this.remember(call, read);
    return read;
  }

  /** What was used least recently is forgotten first. */
  remember(call: string, read: TracedRead): void {
    const others = this.calls.get(call)?.filter((other) => other !== read) ?? [];
    this.calls.delete(call);
    this.calls.set(call, [read, ...others.slice(0, MAX_STATES_PER_CALL - 1)]);
    const [oldest = call] = this.calls.keys();
    if (this.calls.size > MAX_CALLS) this.calls.delete(oldest);
  }
}
