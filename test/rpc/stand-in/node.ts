// A stand-in for quickstart's RPC and friendbot, on loopback, over the embedded host.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { xdr } from '@stellar/stellar-sdk/base';
import { NETWORK, type NetworkSettings } from '../../../src/ledger/network.js';
import { Chain } from './chain.js';
import { Queue, TRANSACTIONS_PER_LEDGER } from './queue.js';
import { NO_LIMITS } from './settings.js';
import { simulate } from './simulation.js';

/** That of the pinned quickstart image. */
const PROTOCOL = 28;
const OLDEST_LEDGER = 31;
const KEYS_PER_REQUEST = 200;

export interface Options {
  port?: number;
  passphrase?: string;
  /** Without it, a ledger closes whenever the clients have nothing left to do but poll. */
  ledgerMs?: number;
  /** Ledgers go by while simulations queue, as on a slow node, but in no time. */
  simulationsPerLedger?: number;
  /** How long each request is under way. */
  latencyMs?: number;
  protocol?: number;
  hasRoot?: boolean;
  hasLimits?: boolean;
  settings?: Partial<NetworkSettings>;
}

class InvalidParams extends Error {}

export class StandIn {
  readonly chain: Chain;
  readonly queue: Queue;
  /** The method of each request so far. */
  readonly requests: string[] = [];
  /** May answer in the node's place. It is given a function that makes the true reply. */
  interfere?: (exchange: {
    method: string;
    params;
    request;
    response;
    answer: () => object;
  }) => boolean;
  private readonly server = createServer((request, response) => {
    // A client that has given up on a request may leave it half sent.
    this.serve(request, response).catch((error) => {
      if (error.code !== 'ECONNRESET') throw error;
    });
  });
  private readonly timer;
  private polls = 0;
  private simulations = 0;

  private constructor(private readonly options: Options) {
    const { passphrase, ledgerMs, protocol, hasRoot = true, hasLimits = true, settings } = options;
    this.chain = new Chain(
      passphrase ?? NETWORK.passphrase,
      { ...NO_LIMITS, ...settings },
      protocol ?? PROTOCOL,
      { hasRoot },
    );
    this.queue = new Queue(this.chain);
    if (hasLimits) this.installLimits();
    if (ledgerMs) this.timer = setInterval(() => this.queue.closeLedger(), ledgerMs);
  }

  static async start(options: Options = {}) {
    const node = new StandIn(options);
    await once(node.server.listen(options.port ?? 0, '127.0.0.1'), 'listening');
    node.url = `http://127.0.0.1:${node.server.address().port}/rpc`;
    return node;
  }

  url = '';

  installLimits() {
    this.chain.setLimits(this.chain.settings.maxWasmBytes, TRANSACTIONS_PER_LEDGER);
  }

  stop() {
    clearInterval(this.timer);
    this.server.close();
    this.server.closeAllConnections();
  }

  private async serve(request, response) {
    const { pathname, searchParams } = new URL(request.url, this.url);
    if (pathname === '/friendbot') return this.friendbot(searchParams.get('addr'), response);
    const { id, method, params } = JSON.parse(await text(request));
    this.requests.push(method);
    if (this.options.latencyMs) await sleep(this.options.latencyMs);
    const answer = () => ({ jsonrpc: '2.0', id, ...this.reply(method, params) });
    if (!this.interfere?.({ method, params, request, response, answer }))
      response.end(JSON.stringify(answer()));
  }

  private friendbot(address: string | null, response) {
    this.requests.push('friendbot');
    if (!address || this.chain.account(address)) return response.writeHead(400).end('{}');
    this.chain.createAccount(address);
    response.end('{}');
  }

  reply(method: string, params) {
    this.polls = method === 'getTransaction' && /^0+$/.test(params.hash) ? this.polls + 1 : 0;
    if (!this.timer && this.polls > 2) {
      this.polls = 0;
      this.queue.closeLedger();
    }
    if (!(method in this.methods)) return { error: { code: -32601, message: 'method not found' } };
    try {
      return { result: this.methods[method](params) };
    } catch (error) {
      if (!(error instanceof InvalidParams)) throw error;
      return { error: { code: -32602, message: error.message } };
    }
  }

  private get latest() {
    const { sequence, timestamp } = this.chain;
    return { latestLedger: sequence, latestLedgerCloseTime: String(timestamp) };
  }

  private readonly methods = {
    getHealth: () => ({
      status: 'healthy',
      latestLedger: this.chain.sequence,
      oldestLedger: OLDEST_LEDGER,
      ledgerRetentionWindow: 120_960,
    }),
    getNetwork: () => ({
      friendbotUrl: 'http://localhost:8000/friendbot',
      passphrase: this.chain.passphrase,
      protocolVersion: this.chain.protocol,
    }),
    getLedgerEntries: ({ keys }) => {
      if (keys.length > KEYS_PER_REQUEST) throw new InvalidParams('key count exceeds maximum');
      return { entries: keys.flatMap((key) => this.entry(key)), latestLedger: this.chain.sequence };
    },
    simulateTransaction: (params) => {
      this.simulations += 1;
      const { simulationsPerLedger = Infinity } = this.options;
      while (this.simulations >= simulationsPerLedger) {
        this.simulations -= simulationsPerLedger;
        this.queue.closeLedger();
      }
      return simulate(this.chain, params);
    },
    sendTransaction: ({ transaction }) => ({ ...this.queue.send(transaction), ...this.latest }),
    getTransaction: ({ hash }) => ({
      ...this.latest,
      oldestLedger: OLDEST_LEDGER,
      oldestLedgerCloseTime: '1',
      txHash: hash,
      feeBump: false,
      ...(this.queue.included.get(hash) ?? {
        status: 'NOT_FOUND',
        applicationOrder: 0,
        events: {},
        ledger: 0,
        createdAt: '0',
      }),
    }),
  };

  private entry(key: string) {
    try {
      xdr.LedgerKey.fromXdr(key, 'base64');
    } catch {
      throw new InvalidParams(`cannot unmarshal key value ${key}`);
    }
    const entry = this.chain.entry(key);
    if (!entry) return [];
    return {
      key,
      xdr: xdr.LedgerEntry.fromXdr(entry.xdr, 'base64').data.toXdr('base64'),
      lastModifiedLedgerSeq: this.chain.sequence,
      ...(entry.liveUntil !== undefined && { liveUntilLedgerSeq: entry.liveUntil }),
      extXdr: 'AAAAAA==',
    };
  }
}
