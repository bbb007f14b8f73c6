import { shortWord } from '../hex.js';
import type { JournalEvent, Transaction } from '../transaction.js';

const MAX_LINES = 24;
const MAX_CODE_DIGITS = 40;

/** The journal, for people to read. */
export function callsOf({ fork, consensus, execution, journal }: Transaction): string[] {
  const lines = journal
    .slice(0, MAX_LINES)
    .map((event) => `depth ${String(event.depth)}: ${describe(event)}`);
  const rest = journal.length - lines.length;
  if (rest > 0) lines.push(`and ${rest} more ${rest === 1 ? 'event' : 'events'}`);
  return [...lines, `${fork}: ${consensus}, ${execution}`];
}

function describe(event: JournalEvent): string {
  if (event.kind === 'revert') return 'revert';
  const account = `${event.address.slice(0, 6)}…${event.address.slice(-4)}`;
  switch (event.kind) {
    case 'storage':
    case 'transient':
      return `${account} ${event.kind}[${shortWord(event.slot)}] = ${shortWord(event.value)}`;
    case 'code': {
      const { value } = event;
      const code = value.length > MAX_CODE_DIGITS ? `${value.length / 2 - 1} bytes` : value;
      return `${account} code = ${code}`;
    }
    default:
      return `${account} ${event.kind} = ${String(event.value)}`;
  }
}
