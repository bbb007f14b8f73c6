import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { ExecutionError, messageOf, UsageError } from '../../model/errors.js';
import { basicCredentials, withoutSecretsOf } from './url-secrets.js';

/** The node gave no answer that can be used. That is never the contract's fault. */
export class NodeError extends ExecutionError {}

export interface Pace {
  /** How long a node may go without answering, before we give up on it. */
  patienceMs: number;
  /** The deadline of one request. */
  requestMs: number;
  /** The pause between looks at the latest ledger, and the first pause before a retry. */
  pollMs: number;
}

export const DEFAULT_PACE: Pace = { patienceMs: 120_000, requestMs: 20_000, pollMs: 100 };

/** A node queues as many simulations as it has cores, and turns the rest away. */
const SIMULATIONS_AT_ONCE = 4;
const REQUESTS_AT_ONCE = 16;
const LONGEST_PAUSE = 16;

/** JSON-RPC, with a deadline on each request and retries until the patience runs out. */
export class Transport {
  /** The URL without its path and query, which may hold an API key. */
  readonly origin: string;
  private readonly simulations = pLimit(SIMULATIONS_AT_ONCE);
  private readonly others = pLimit(REQUESTS_AT_ONCE);
  private readonly closing = new AbortController();
  private readonly given: URL;
  private readonly url: URL;
  private readonly headers: Record<string, string> = { 'content-type': 'application/json' };

  constructor(
    url: string,
    readonly pace: Pace,
  ) {
    if (!/^https?:\/\//.test(url) || !URL.canParse(url))
      throw new UsageError('--rpc-url takes an http or https URL.');
    this.given = new URL(url);
    this.url = new URL(url);
    this.origin = this.url.origin;
    // fetch refuses a URL with credentials, and would quote them in its error.
    const credentials = basicCredentials(this.url);
    if (credentials !== undefined) this.headers.authorization = `Basic ${credentials}`;
    this.url.username = this.url.password = '';
  }

  /** `parse` throws on a reply that makes no sense, which is then asked for again. */
  call<Result>(
    method: string,
    params: object | undefined,
    parse: (result: unknown) => Result,
  ): Promise<Result> {
    const limit = method === 'simulateTransaction' ? this.simulations : this.others;
    return limit(() =>
      this.persist(method, async (timeLeft) => parse(await this.post(method, params, timeLeft))),
    );
  }

  /**
   * Repeats until the attempt stops throwing. When the patience runs out, everything else that
   * waits on this node fails at once too.
   */
  async persist<Result>(
    purpose: string,
    attempt: (timeLeft: number) => Promise<Result>,
  ): Promise<Result> {
    const deadline = Date.now() + this.pace.patienceMs;
    for (let pause = 1; ; pause = Math.min(pause * 2, LONGEST_PAUSE)) {
      this.closing.signal.throwIfAborted();
      try {
        return await attempt(deadline - Date.now());
      } catch (error) {
        if (error instanceof NodeError) throw error;
        if (Date.now() >= deadline) {
          const seconds = this.pace.patienceMs / 1000;
          const cause = withoutSecretsOf(this.given, causeOf(error));
          this.close(`The node at ${this.origin} failed ${purpose} for ${seconds} s: ${cause}.`);
        }
      }
      await this.pause(Math.min(pause * this.pace.pollMs, Math.max(deadline - Date.now(), 0)));
    }
  }

  get isClosed(): boolean {
    return this.closing.signal.aborted;
  }

  close(reason: string): void {
    this.closing.abort(new NodeError(reason));
  }

  async pause(milliseconds = this.pace.pollMs): Promise<void> {
    this.closing.signal.throwIfAborted();
    await sleep(milliseconds);
  }

  /** A GET on the node's own host, whatever host it advertises. */
  async get(path: string): Promise<Response> {
    const response = await fetch(new URL(path, this.origin), {
      signal: AbortSignal.timeout(this.pace.requestMs),
    });
    await response.arrayBuffer();
    return response;
  }

  private async post(
    method: string,
    params: object | undefined,
    timeLeft: number,
  ): Promise<unknown> {
    const { requestMs } = this.pace;
    const response = await fetch(this.url, {
      method: 'POST',
      headers: this.headers,
      body: JSON.stringify({ jsonrpc: '2.0', id: 1, method, params }),
      signal: AbortSignal.timeout(Math.min(requestMs, Math.max(timeLeft, 1000))),
    });
    const body = await response.text();
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const reply: unknown = parseReply(body);
    if (typeof reply !== 'object' || reply === null) throw new Error('the reply is not JSON-RPC');
    if ('error' in reply)
      throw new Error(`it answered ${JSON.stringify(reply.error).slice(0, 200)}`);
    return 'result' in reply ? reply.result : undefined;
  }
}

/** The parser's own error quotes a scrap of the text, too short to be known for part of a key. */
function parseReply(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch {
    throw new Error('the reply is not JSON');
  }
}

function causeOf(error: unknown): string {
  return messageOf(error instanceof Error && error.cause ? error.cause : error);
}
