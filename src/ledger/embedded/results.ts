// The host's replies, as the rest of the program has them.
import { fromScVal } from '../../contract/scval.js';
import {
  PAST_A_NETWORK_LIMIT,
  type CallResult,
  type Refused,
  type Returned,
} from '../../model/call.js';
import type { RecordedRequest } from '../signing.js';
import { eventOf, hostErrorOf, innerCallsOf, refusedCall, requestsOf } from '../trace.js';
import type { HostRefused, HostReply, HostReturned } from './host.js';
import { describeExcess } from './network-limits.js';

export function refusedOf(
  { error, diagnostics }: HostRefused,
  recorded: readonly RecordedRequest[],
): Refused {
  return refusedCall(hostErrorOf(error), diagnostics, recorded);
}

function returnedOf(
  { value, events, diagnostics, cpu, memory }: HostReturned,
  recorded: readonly RecordedRequest[],
): Returned {
  return {
    kind: 'returned',
    value: fromScVal(value),
    events: events.map(eventOf),
    writes: [],
    cost: { cpu_instructions: cpu, memory_bytes: memory },
    asked: requestsOf(recorded),
    innerCalls: innerCallsOf(diagnostics),
  };
}

export function callResultOf(reply: HostReply, recorded: readonly RecordedRequest[]): CallResult {
  if ('refused' in reply) return refusedOf(reply.refused, recorded);
  const result = returnedOf(reply.returned, recorded);
  const { excess } = reply.returned;
  if (!excess) return result;
  const { asked, innerCalls } = result;
  const messages = [describeExcess(excess)];
  return { kind: 'refused', error: PAST_A_NETWORK_LIMIT, messages, asked, innerCalls };
}
