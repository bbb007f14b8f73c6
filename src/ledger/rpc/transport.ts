import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { AccessError, ExecutionError, messageOf } from '../../model/errors.js';
import { Endpoint, type Address } from './endpoint.js';
import { reasonOf, resultOf, retryTimeOf } from './http-replies.js';
import { Window } from './window.js';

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

export interface NodeOptions extends Address {
  pace?: Partial<Pace>;
}

const DEFAULT_PACE: Pace = { patienceMs: 120_000, requestMs: 20_000, pollMs: 100 };
const REQUESTS_AT_ONCE = 16;
const LONGEST_PAUSE = 16;
const REASON_MS = 1000;
const NO_ACCESS = [401, 403];
const REDIRECTS = [301, 302, 303, 307, 308];

/** JSON-RPC, with a deadline on each request and retries until the patience runs out. */
export class Transport {
  readonly origin: string;
  readonly pace: Pace;
  private readonly endpoint: Endpoint;
  private readonly simulations = new Window();
  private readonly others = pLimit(REQUESTS_AT_ONCE);
  private readonly closing = new AbortController();
  /** A provider's limit is on the client, so every request waits as one was told to. */
  private heldUntil = 0;

  constructor({ pace, ...address }: NodeOptions) {
    this.endpoint = new Endpoint(address);
    this.origin = this.endpoint.origin;
    this.pace = { ...DEFAULT_PACE, ...pace };
    setMaxListeners(0, this.closing.signal);
  }

  /** `parse` throws on a reply that makes no sense, which is then asked for again. */
  call<Result>(
    method: string,
    params: object | undefined,
    parse: (result: unknown) => Result,
  ): Promise<Result> {
    const attempt = async (timeLeft: number): Promise<Result> =>
      parse(await this.post(method, params, timeLeft));
    if (method !== 'simulateTransaction') return this.others(() => this.persist(method, attempt));
    const { simulations } = this;
    return simulations.limit(() =>
      this.persist(method, (timeLeft) => simulations.learnFrom(attempt(timeLeft))),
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
      // A wait that was asked for does not shorten the request that follows it.
      const timeLeft = Date.now() < this.heldUntil ? Infinity : deadline - Date.now();
      while (Date.now() < this.heldUntil) await this.pause(this.heldUntil - Date.now());
      this.closing.signal.throwIfAborted();
      try {
        return await attempt(timeLeft);
      } catch (error) {
        if (error instanceof ExecutionError) throw error;
        if (Date.now() >= deadline) {
          const seconds = this.pace.patienceMs / 1000;
          const cause = this.endpoint.quote(causeOf(error));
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
    const { signal } = this.closing;
    await sleep(milliseconds, undefined, { signal }).catch(() => undefined);
    signal.throwIfAborted();
  }

  async get(path: string): Promise<Pick<Response, 'ok' | 'status'>> {
    const [response, body] = await this.exchange(this.pace.requestMs, (signal) =>
      this.endpoint.get(path, signal),
    );
    if (!response.ok) this.heed(response, body);
    return response;
  }

  private async post(
    method: string,
    params: object | undefined,
    timeLeft: number,
  ): Promise<unknown> {
    const [response, body] = await this.exchange(
      Math.min(this.pace.requestMs, Math.max(timeLeft, 1000)),
      (signal) => this.endpoint.post({ jsonrpc: '2.0', id: 1, method, params }, signal),
    );
    try {
      if (!response.ok) throw new Error(`HTTP ${response.status}`);
      return resultOf(body);
    } catch (error) {
      this.heed(response, body);
      throw error;
    }
  }

  private async exchange(
    milliseconds: number,
    send: (signal: AbortSignal) => Promise<Response>,
  ): Promise<[Response, body: string]> {
    const request = new AbortController();
    const end = (): void => {
      request.abort(new Error(`no reply within ${milliseconds / 1000} s`));
    };
    let timer = setTimeout(end, milliseconds);
    this.closing.signal.addEventListener('abort', end);
    try {
      const response = await send(request.signal);
      if (response.ok) return [response, await response.text()];
      // A refusal holds even if its reason never arrives.
      clearTimeout(timer);
      timer = setTimeout(end, REASON_MS);
      return [response, await response.text().catch(() => '')];
    } finally {
      clearTimeout(timer);
      this.closing.signal.removeEventListener('abort', end);
    }
  }

  /** What a provider's refusal says of access and of its rate limit. */
  private heed({ status, headers }: Response, body: string): void {
    const refuse = (rest: string): void => {
      this.closing.abort(
        new AccessError(`The node at ${this.origin} answered HTTP ${status}${rest}`),
      );
    };
    const wait = retryTimeOf(headers) - Date.now();
    if (NO_ACCESS.includes(status)) {
      const reason = this.endpoint.quote(reasonOf(body));
      refuse(`${reason && `: "${reason}"`}. Check its key, in the URL or in the RPC headers.`);
    } else if (REDIRECTS.includes(status)) {
      refuse(', and RPC headers follow no redirect. Give the URL that it leads to.');
    } else if (wait > this.pace.patienceMs) {
      refuse(`, and asks for a wait of ${Math.ceil(wait / 1000)} s, past --rpc-wait.`);
    } else if (wait > 0) {
      this.heldUntil = Math.max(this.heldUntil, Date.now() + wait);
    }
    this.closing.signal.throwIfAborted();
  }
}

function causeOf(error: unknown): string {
  return messageOf(error instanceof Error && error.cause ? error.cause : error);
}
