// What surrounds a method's result: JSON-RPC's envelope, and a provider's refusals.
import { valueAt } from '../../model/json-value.js';

function parsed(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch {
    // The parser's own error quotes a scrap of the text, too short to be known for part of a key.
    return undefined;
  }
}

export function resultOf(body: string): unknown {
  const reply = parsed(body);
  if (reply === undefined) throw new Error('the reply is not JSON');
  if (typeof reply !== 'object' || reply === null) throw new Error('the reply is not JSON-RPC');
  if ('error' in reply) throw new Error(`it answered ${JSON.stringify(reply.error)}`);
  return 'result' in reply ? reply.result : undefined;
}

function messageIn(reply: unknown): string | undefined {
  if (typeof reply === 'string') return reply;
  if (reply === undefined) return undefined;
  return messageIn(valueAt(reply, 'message')) ?? messageIn(valueAt(reply, 'error'));
}

/** Providers refuse in JSON-RPC, in JSON of their own, in plain text and with a page. */
export function reasonOf(body: string): string {
  return messageIn(parsed(body)) ?? /<title>([^<]*)/i.exec(body)?.[1] ?? body;
}

/** When `Retry-After`, as seconds or as a date, allows the next request. NaN where it does not say. */
export function retryTimeOf(headers: Headers): number {
  const value = headers.get('retry-after') ?? '';
  return /^\d+(\.\d+)?$/.test(value) ? Date.now() + Number(value) * 1000 : Date.parse(value);
}
