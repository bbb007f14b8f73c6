import { toScVal } from '../../contract/scval.js';
import type { Call, Invocation } from '../../model/invocation.js';
import type { Clock } from '../ledger.js';
import type { EntryLookup } from './host.js';

/** The entries that a call read, by key, as it found them. */
export type Dependencies = Map<string, string | undefined>;

export interface TracedRead {
  dependencies: Dependencies;
  result: Invocation;
}

const MAX_CALLS = 4096;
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
    return this.calls.get(call)?.find(({ dependencies }) => {
      for (const [key, xdr] of dependencies) if (lookup(key)?.xdr !== xdr) return false;
      return true;
    });
  }

  remember(call: string, read: TracedRead): void {
    if (this.calls.size >= MAX_CALLS) this.calls.clear();
    const known = this.calls.get(call) ?? [];
    this.calls.set(call, [read, ...known.slice(0, MAX_STATES_PER_CALL - 1)]);
  }
}
