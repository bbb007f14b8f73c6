import { StrKey } from '@stellar/stellar-sdk/base';
import { fromScVal } from '../../contract/scval.js';
import type { Wasm } from '../../contract/wasm.js';
import {
  describeHostError,
  PAST_A_NETWORK_LIMIT,
  type Call,
  type CallResult,
  type Refused,
  type Returned,
} from '../../model/call.js';
import { ExecutionError } from '../../model/errors.js';
import type { Act } from '../../model/reproduction.js';
import type { Value } from '../../model/value.js';
import type { ActorKind } from '../../model/vector.js';
import {
  accountContract,
  addressOfPreimage,
  assetPreimage,
  createAssetFunction,
  createFunction,
  deployerPreimage,
  functionOf,
  invokeFunction,
  ISSUER_FLAGS,
  uploadFunction,
  type HostFunctionJson,
} from '../host-function.js';
import { keyNamed, sha256, type Key } from '../keys.js';
import type { Asset, Clock, Ledger, SignedResult } from '../ledger.js';
import { NETWORK, type NetworkSettings } from '../network.js';
import {
  AS_ASKED,
  signRequests,
  type RecordedRequest,
  type SignedEntry,
  type Signing,
  type SigningContext,
} from '../signing.js';
import { eventOf, hostErrorOf, innerCallsOf, refusedCall, requestsOf } from '../trace.js';
import {
  accountEntry,
  accountKey,
  codeKey,
  decodeEntry,
  encodeEntry,
  instanceKey,
} from './entries.js';
import {
  lookupsOnHost,
  runOnHost,
  type Change,
  type HostInvocation,
  type HostMode,
  type HostRefused,
  type HostReply,
  type HostReturned,
} from './host.js';
import { attempts } from './journal.js';
import { describeExcess, hostNetwork } from './network-limits.js';
import { callId, ReadMemory, type Dependencies, type TracedRead } from './read-memory.js';
import { Runaways } from './runaways.js';
import { State, type ForkSource } from './state.js';
import type { StorageKey } from './storage.js';

const SIGNATURE_LEDGERS = 100;

type Request = Omit<HostInvocation, 'ledger' | 'limits' | 'source'>;

/** What every fork of a ledger shares. */
interface Lineage {
  networkId: string;
  /** Keeps a fork's actors apart from any account that the network has under the same key. */
  namespace: string;
  reads: ReadMemory;
  runaways: Runaways;
  /** What uploading each wasm writes, by hash, so that the host parses it once. */
  uploads: Map<string, string>;
}

export class EmbeddedLedger implements Ledger {
  readonly backend = 'embedded';
  /** Set once something has been done here that no network would allow. */
  isImprovised = false;
  /** It pays for every call, and is never an actor: a source account authorizes without signing. */
  readonly source = keyNamed('the source').account;

  private constructor(
    private readonly lineage: Lineage,
    readonly state: State,
    private readonly keys: Map<string, Key>,
    private now: Clock,
    private nonce: bigint,
  ) {}

  static create(
    clock: Clock,
    settings: NetworkSettings = NETWORK,
    network?: { passphrase: string; entries: ForkSource },
  ): EmbeddedLedger {
    const lineage = {
      networkId: sha256(network?.passphrase ?? NETWORK.passphrase).toString('hex'),
      namespace: network ? `${clock.sequence} ${clock.timestamp} ` : '',
      reads: new ReadMemory(),
      runaways: new Runaways(),
      uploads: new Map<string, string>(),
    };
    return new EmbeddedLedger(lineage, new State(settings, network?.entries), new Map(), clock, 0n);
  }

  get settings(): NetworkSettings {
    return this.state.settings;
  }

  fork(): Promise<EmbeddedLedger> {
    const { lineage, state, keys, now, nonce } = this;
    const fork = new EmbeddedLedger(lineage, state.copy(), new Map(keys), now, nonce);
    fork.isImprovised = this.isImprovised;
    return Promise.resolve(fork);
  }

  clock(): Promise<Clock> {
    return Promise.resolve(this.now);
  }

  moveClock(to: Clock): Promise<void> {
    this.now = to;
    return Promise.resolve();
  }

  async createActor(name: string, kind: ActorKind): Promise<string> {
    const key = keyNamed(`${this.lineage.namespace}${name}`);
    const address = kind === 'account' ? key.account : this.contractAddress(`actor ${name}`);
    if (this.keys.has(address)) return address;
    this.keys.set(address, key);
    this.state.origin?.noteNewcomer(
      kind === 'account' ? key.publicKey : Buffer.from(StrKey.decodeContract(address)),
    );
    if (kind === 'account') {
      this.state.set(
        accountKey(address),
        { xdr: accountEntry(address, key) },
        { act: { kind, address }, clock: this.now },
      );
    } else {
      const { wasm, args } = accountContract(key);
      required(
        await this.deploy(`actor ${name}`, wasm, args, true),
        `create the contract actor ${name}`,
      );
    }
    return address;
  }

  contractAddress(label: string): string {
    return addressOfPreimage(this.lineage.networkId, deployerPreimage(this.source, label));
  }

  async upload(wasm: Wasm): Promise<Refused | undefined> {
    const key = codeKey(wasm.sha256);
    if (!this.lineage.uploads.has(wasm.sha256)) {
      const { reply } = await this.run('apply', {
        function: uploadFunction(wasm),
        footprint: [key],
      });
      if ('refused' in reply) return refusedOf(reply.refused, []);
      this.lineage.uploads.set(wasm.sha256, reply.returned.changes[0]?.entry ?? '');
    }
    const liveUntil = this.now.sequence + this.settings.minPersistentTtl - 1;
    this.state.set(
      key,
      { xdr: this.lineage.uploads.get(wasm.sha256) ?? '', liveUntil },
      { act: { kind: 'upload', wasm }, clock: this.now },
    );
    return undefined;
  }

  async deploy(label: string, wasm: Wasm, args: Value[], isActor = false): Promise<CallResult> {
    const creation = createFunction(deployerPreimage(this.source, label), wasm, args);
    const address = this.contractAddress(label);
    const act: Act = { kind: 'deploy', address, label, wasm, args, isActor };
    return (await this.upload(wasm)) ?? (await this.submit(creation, AS_ASKED, act));
  }

  async deployAsset({ code, issuer: named }: Asset): Promise<string> {
    const key = keyNamed('the issuer');
    const issuer = named ?? key.account;
    this.keys.set(issuer, key);
    this.state.set(accountKey(issuer), { xdr: accountEntry(issuer, key, ISSUER_FLAGS) }, {});
    const preimage = assetPreimage(code, issuer);
    const address = addressOfPreimage(this.lineage.networkId, preimage);
    const act: Act = { kind: 'asset', address, code, issuer };
    required(
      await this.submit(createAssetFunction(preimage), AS_ASKED, act),
      `deploy the asset ${code}`,
    );
    return address;
  }

  /** Puts a contract at an address of our choosing, which no network would allow. */
  copyInstance(from: string, to: string): void {
    this.isImprovised = true;
    const entry = this.state.live(instanceKey(from), this.now.sequence);
    const instance = entry && decodeEntry(entry.xdr).contract_data;
    if (instance)
      this.state.set(instanceKey(to), {
        ...entry,
        xdr: encodeEntry({ contract_data: { ...instance, contract: to } }),
      });
  }

  invoke(call: Call, signing: Signing): Promise<SignedResult> {
    const signers = signing.kind === 'only' ? signing.signers : undefined;
    return this.submit(invokeFunction(call), signing, { kind: 'call', call, signers });
  }

  async rehearse(call: Call, signing: Signing): Promise<SignedResult> {
    return (await this.attempt(invokeFunction(call), signing)).result;
  }

  async read(call: Call): Promise<CallResult> {
    return (await this.trace(call)).result;
  }

  /** A read, with the entries that it went through. */
  trace(call: Call): Promise<TracedRead> {
    return this.remembered('read', call);
  }

  /** As `trace`, and quicker: what a network counts only afterwards, such as an entry's size, goes unchecked. */
  probe(call: Call): Promise<TracedRead> {
    return this.remembered('record', call);
  }

  /** A refusal does not show who was asked, so a refused call is signed as `other` asks for it. */
  async lookups(call: Call, other: EmbeddedLedger = this): Promise<StorageKey[]> {
    const request = { function: invokeFunction(call) };
    const runs = [await this.run('record', request), await other.run('record', request)];
    const [asked = []] = runs.flatMap(({ reply }) =>
      'returned' in reply ? [reply.returned.asked] : [],
    );
    // An account whose key we lack needs none as the source.
    const source =
      asked
        .map(({ address }) => address ?? '')
        .find((address) => address.startsWith('G') && !this.keys.has(address)) ?? this.source;
    const auth = signRequests(
      asked.map((item) => (item.address === source ? { ...item, address: null } : item)),
      AS_ASKED,
      this.signingContext(),
    );
    const footprint = runs.flatMap(({ dependencies }) => [...dependencies.keys()]);
    const network = hostNetwork(this.settings, this.lineage.networkId, this.now);
    return lookupsOnHost({ ...network, ...request, source, auth, footprint }, (key) =>
      this.state.live(key, this.now.sequence),
    ).map(({ storage, key }) => ({ storage, key: fromScVal(key) }));
  }

  private signingContext(): SigningContext {
    return {
      keys: this.keys,
      networkId: this.lineage.networkId,
      expiry: this.now.sequence + SIGNATURE_LEDGERS,
      nextNonce: () => ++this.nonce,
    };
  }

  private async remembered(mode: 'read' | 'record', call: Call): Promise<TracedRead> {
    const id = `${mode} ${callId(call, this.now)}`;
    const known = this.lineage.reads.recall(id, (key) => this.state.live(key, this.now.sequence));
    if (known) return known;
    const { reply, dependencies } = await this.run(mode, { function: invokeFunction(call) });
    const result = callResultOf(reply, 'returned' in reply ? reply.returned.asked : []);
    if (result.kind === 'refused') this.note(result, { function: invokeFunction(call) });
    this.lineage.reads.remember(id, { result, dependencies });
    return { result, dependencies };
  }

  private async submit(
    hostFunction: HostFunctionJson,
    signing: Signing,
    act: Act,
  ): Promise<SignedResult> {
    const { result, changes } = await this.attempt(hostFunction, signing);
    this.state.commit(changes, { act, clock: this.now, result });
    return result;
  }

  /** Records who is asked, signs, and enforces. */
  private async attempt(
    hostFunction: HostFunctionJson,
    signing: Signing,
  ): Promise<{ result: SignedResult; changes: Change[] }> {
    // As on a network, each transaction draws other random numbers.
    const request = { function: hostFunction, seed: this.state.commits };
    const recording = await this.run('record', request);
    if ('refused' in recording.reply) return this.signed(recording.reply, [], request);
    const { asked } = recording.reply.returned;
    const auth = signRequests(asked, signing, this.signingContext());
    const lacksKey = asked.some(({ address }) => address !== null && !this.keys.has(address));
    const footprint = [...recording.dependencies.keys()];
    const { reply } = await this.run('apply', { ...request, auth, footprint });
    if ('returned' in reply || signing.kind !== 'asked' || !lacksKey)
      return this.signed(reply, asked, { ...request, auth, footprint }, auth);
    this.isImprovised = true;
    return this.signed((await this.run('assume', request)).reply, asked, request, auth);
  }

  private signed(
    reply: HostReply,
    recorded: readonly RecordedRequest[],
    request: Request,
    signatures: SignedEntry[] = [],
  ): { result: SignedResult; changes: Change[] } {
    const plain = callResultOf(reply, recorded);
    const changes = plain.kind === 'returned' && 'returned' in reply ? reply.returned.changes : [];
    const result =
      plain.kind === 'refused'
        ? plain
        : { ...plain, signatures, writes: this.state.writesOf(changes) };
    this.note(result, request);
    return { result, changes };
  }

  /** So that it can be traced later. */
  private note(result: CallResult, request: Request): void {
    const { state, now: clock, settings, source, lineage } = this;
    attempts.set(result, {
      since: state.journal,
      clock,
      settings,
      fetched: state.origin?.known,
      networkId: lineage.networkId,
      request: { source, ...request },
    });
  }

  /** On a fork of a network, a call runs again until every entry that it reads has been fetched. */
  private async run(
    mode: HostMode,
    request: Request,
  ): Promise<{ reply: HostReply; dependencies: Dependencies }> {
    const network = hostNetwork(this.settings, this.lineage.networkId, this.now);
    const name = functionOf(request.function);
    const overrun = this.lineage.runaways.recall(name);
    if (overrun) return { reply: overrun, dependencies: new Map() };
    for (;;) {
      const dependencies: Dependencies = new Map();
      const reply = runOnHost(mode, { ...network, source: this.source, ...request }, (key) => {
        const entry = this.state.live(key, this.now.sequence);
        dependencies.set(key, entry?.xdr);
        return entry;
      });
      const unknown = [...dependencies.keys()].filter((key) => !this.state.knows(key));
      if (unknown.length === 0) {
        this.lineage.runaways.note(name, reply);
        return { reply, dependencies };
      }
      await this.state.origin?.fetch(unknown);
    }
  }
}

function refusedOf(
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

function callResultOf(reply: HostReply, recorded: readonly RecordedRequest[]): CallResult {
  if ('refused' in reply) return refusedOf(reply.refused, recorded);
  const result = returnedOf(reply.returned, recorded);
  const { excess } = reply.returned;
  if (!excess) return result;
  const { asked, innerCalls } = result;
  const messages = [describeExcess(excess)];
  return { kind: 'refused', error: PAST_A_NETWORK_LIMIT, messages, asked, innerCalls };
}

function required(result: CallResult, purpose: string): void {
  if (result.kind === 'refused') {
    throw new ExecutionError(`The host could not ${purpose}: ${describeHostError(result.error)}`);
  }
}
