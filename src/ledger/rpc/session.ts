import { randomBytes } from 'node:crypto';
import type { Wasm } from '../../contract/wasm.js';
import { describeHostError } from '../../model/call.js';
import type { ActorKind } from '../../model/vector.js';
import { codeKey } from '../embedded/entries.js';
import {
  accountContract,
  addressOfPreimage,
  createFunction,
  deployerPreimage,
  ISSUER_FLAGS,
  uploadFunction,
  type HostFunctionJson,
} from '../host-function.js';
import { keyNamed, sha256, type Key } from '../keys.js';
import type { NetworkSettings } from '../network.js';
import {
  AS_ASKED,
  signRequests,
  type RecordedRequest,
  type SignedEntry,
  type Signing,
} from '../signing.js';
import { createAccounts } from './accounts.js';
import type { Node } from './node.js';
import { Payer, TransactionError } from './payer.js';
import type { Applied, NetworkInfo, Simulation } from './replies.js';
import {
  flagSetting,
  invocation,
  unsignedEnvelope,
  withMargin,
  type Draft,
} from './transaction.js';
import { NodeError } from './transport.js';
import { oversizedUpload, refusalOfUpload } from './wasm-refusal.js';

const SIGNATURE_LEDGERS = 500;
const PAST_A_LIMIT = /tx_soroban_invalid|resource_limit_exceeded/;

/** A call as it was simulated with its signatures. */
export interface Rehearsal {
  simulation: Simulation;
  asked: RecordedRequest[];
  auth: SignedEntry[];
}

/** What the vectors of one run share on a network. Its accounts are its own, so runs can share a node. */
export class Session {
  readonly networkId: string;
  readonly id = randomBytes(8).toString('hex');
  readonly deployer: string;
  private readonly keys = new Map<string, Key>();
  private readonly channels: Payer[];
  private readonly waiting: ((channel: Payer) => void)[] = [];
  /** It authorizes nothing, so recording never answers with a source account's credentials. */
  private readonly simulator: string;
  private readonly done = new Map<string, Promise<void>>();
  private readonly funded = new Set<string>();

  private constructor(
    readonly node: Node,
    readonly network: NetworkInfo,
    readonly settings: NetworkSettings,
    channels: number,
  ) {
    this.networkId = sha256(network.passphrase).toString('hex');
    this.channels = Array.from(
      { length: channels },
      (_, i) => new Payer(node, this.networkId, keyNamed(`${this.id} channel ${i}`)),
    );
    this.simulator = keyNamed(`${this.id} channel 0`).account;
    this.deployer = this.keyOf('the deployer').account;
  }

  /** Creates the channels, with the accounts that the run is known to need, in one go. */
  static async open(
    node: Node,
    network: NetworkInfo,
    settings: NetworkSettings,
    channels: number,
    actors: readonly string[],
  ): Promise<Session> {
    const session = new Session(node, network, settings, channels);
    const named = [...actors, 'the deployer', 'the issuer'].map(
      (name) => session.keyOf(name).account,
    );
    const accounts = [...new Set(named), ...session.channels.map(({ key }) => key.account)];
    await createAccounts(node, session.networkId, accounts);
    for (const account of accounts) session.funded.add(account);
    return session;
  }

  private keyOf(name: string): Key {
    const key = keyNamed(`${this.id} ${name}`);
    this.keys.set(key.account, key);
    return key;
  }

  /** Does the work once, however many vectors ask. Work that failed is tried again. */
  private once(task: string, work: () => Promise<unknown>): Promise<void> {
    const started =
      this.done.get(task) ??
      work().then(
        () => undefined,
        (error: unknown) => {
          this.done.delete(task);
          throw error;
        },
      );
    this.done.set(task, started);
    return started;
  }

  async actor(name: string, kind: ActorKind): Promise<string> {
    const key = this.keyOf(name);
    if (kind === 'account') {
      if (!this.funded.has(key.account))
        await this.once(key.account, () =>
          createAccounts(this.node, this.networkId, [key.account]),
        );
      return key.account;
    }
    const preimage = deployerPreimage(this.deployer, `actor ${name}`);
    const address = addressOfPreimage(this.networkId, preimage);
    const { wasm, args } = accountContract(key);
    this.keys.set(address, key);
    await this.upload(wasm);
    await this.once(address, () =>
      this.perform(createFunction(preimage, wasm, args), `create the actor ${name}`),
    );
    return address;
  }

  async issuer(): Promise<string> {
    const key = this.keyOf('the issuer');
    await this.once('issuer flags', () =>
      this.submit({ operations: [flagSetting(key.account, ISSUER_FLAGS)], cosigners: [key] }),
    );
    return key.account;
  }

  upload(wasm: Wasm): Promise<void> {
    return this.once(wasm.sha256, async () => {
      const [uploaded] = (await this.node.entries([codeKey(wasm.sha256)])).values();
      if ((uploaded?.liveUntil ?? 0) >= this.node.sequence) return;
      const { simulation } = await this.execute(uploadFunction(wasm), AS_ASKED).catch(
        (error: unknown) => {
          const isOversized = error instanceof TransactionError && PAST_A_LIMIT.test(error.code);
          throw isOversized ? oversizedUpload(wasm, error.reason ?? error.code) : error;
        },
      );
      if ('error' in simulation) throw refusalOfUpload(wasm, simulation.error, this.settings);
    });
  }

  /** For a call that says nothing of the contract under test, and has to succeed. */
  async perform(hostFunction: HostFunctionJson, purpose: string): Promise<void> {
    const { simulation } = await this.execute(hostFunction, AS_ASKED);
    if ('error' in simulation)
      throw new NodeError(`The node could not ${purpose}: ${describeHostError(simulation.error)}.`);
  }

  simulate(hostFunction: HostFunctionJson, auth?: SignedEntry[]): Promise<Simulation> {
    const envelope = unsignedEnvelope(
      { operations: [invocation(hostFunction, auth ?? [])] },
      this.simulator,
    );
    return this.node.simulate(envelope, auth ? 'enforce' : 'record_allow_nonroot');
  }

  /** Records who is asked, signs, and enforces. */
  async rehearse(hostFunction: HostFunctionJson, signing: Signing): Promise<Rehearsal> {
    const recording = await this.simulate(hostFunction);
    if ('error' in recording) return { simulation: recording, asked: [], auth: [] };
    const auth = signRequests(recording.asked, signing, {
      keys: this.keys,
      networkId: this.networkId,
      expiry: this.node.sequence + SIGNATURE_LEDGERS,
      nextNonce: () => randomBytes(8).readBigInt64BE(),
    });
    return { simulation: await this.simulate(hostFunction, auth), asked: recording.asked, auth };
  }

  /**
   * A node simulates in the ledger that has closed, and applies in a later one. A contract that
   * keeps a checkpoint per ledger then leaves its footprint, if it last ran in that closed ledger.
   * The failed transaction changes nothing and takes a ledger, so a second simulation holds.
   */
  async execute(hostFunction: HostFunctionJson, signing: Signing): Promise<Rehearsal> {
    try {
      return await this.attempt(hostFunction, signing);
    } catch (error) {
      if (!(error instanceof TransactionError && error.code.startsWith('tx_failed'))) throw error;
      return this.attempt(hostFunction, signing);
    }
  }

  /** A call that its simulation accepts is really submitted, and its result is the ledger's. */
  private async attempt(hostFunction: HostFunctionJson, signing: Signing): Promise<Rehearsal> {
    const rehearsal = await this.rehearse(hostFunction, signing);
    const { simulation, auth } = rehearsal;
    if ('error' in simulation) return rehearsal;
    const { value, events } = await this.submit({
      operations: [invocation(hostFunction, auth)],
      soroban: withMargin(simulation.data, this.settings),
    });
    return { ...rehearsal, simulation: { ...simulation, value, events } };
  }

  private async submit(draft: Draft): Promise<Applied> {
    const channel =
      this.channels.shift() ?? (await new Promise<Payer>((resolve) => this.waiting.push(resolve)));
    try {
      return await channel.submit(draft);
    } finally {
      const next = this.waiting.shift();
      if (next) next(channel);
      else this.channels.push(channel);
    }
  }
}
