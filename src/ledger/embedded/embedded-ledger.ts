import { StrKey } from '@stellar/stellar-sdk/base';
import { fromScVal } from '../../contract/scval.js';
import type { Wasm } from '../../contract/wasm.js';
import { describeHostError, type Call, type CallResult, type Refused } from '../../model/call.js';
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
  functionId,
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
  sourceAmong,
  withSource,
  type RecordedRequest,
  type SignedEntry,
  type Signing,
  type SigningContext,
} from '../signing.js';
import {
  accountEntry,
  accountKey,
  codeKey,
  decodeEntry,
  encodeEntry,
  instanceKey,
} from './entries.js';
import {
  isOverrun,
  lookupsOnHost,
  runOnHost,
  trailOf,
  type Change,
  type HostInvocation,
  type HostMode,
  type HostReply,
} from './host.js';
import { attempts } from './journal.js';
import { hostNetwork } from './network-limits.js';
import { ReadMemory, type Dependencies, type TracedRead } from './read-memory.js';
import { callResultOf, refusedOf } from './results.js';
import { Runaways } from './runaways.js';
import { State, type ForkSource } from './state.js';
import type { StorageKey } from './storage.js';

const SIGNATURE_LEDGERS = 100;

type Request = Omit<HostInvocation, 'ledger' | 'limits' | 'source'> & { source?: string };

interface Exchange {
  reply: HostReply;
  dependencies: Dependencies;
}

interface Attempted {
  result: SignedResult;
  changes: Change[];
}

/** What every fork of a ledger shares. */
interface Lineage {
  networkId: string;
  /** Keeps a fork's actors apart from any account that the network has under the same key. */
  namespace: string;
  reads: ReadMemory;
  runaways: Runaways;
  /** What uploading each wasm writes, by hash, so that the host parses it once. */
  uploads: Map<string, string>;
  scout?: Scout;
}

/** How a search makes its calls. What it finds is made again without one. */
export interface Scout {
  /** The hash of the wasm whose copy takes the recordings and the reads. */
  copyOf?: string;
  reads: ReadMemory;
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
    return Promise.resolve(this.forkInto(this.lineage));
  }

  /** A fork on which nothing depends on what other forks have met, so that any thread may make its calls. */
  scoutedBy(scout: Scout): EmbeddedLedger {
    return this.forkInto({ ...this.lineage, scout, reads: scout.reads, runaways: new Runaways() });
  }

  private forkInto(lineage: Lineage): EmbeddedLedger {
    const { state, keys, now, nonce } = this;
    const fork = new EmbeddedLedger(lineage, state.copy(), new Map(keys), now, nonce);
    fork.isImprovised = this.isImprovised;
    return fork;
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
    const auth = signRequests(withSource(asked, source), AS_ASKED, this.signingContext());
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
    const { lineage, state, now } = this;
    const isRunaway =
      lineage.scout && lineage.runaways.recall(functionId(call.contract, call.name));
    const known =
      !isRunaway && lineage.reads.recall(mode, call, now, (key) => state.live(key, now.sequence));
    if (known) {
      if (lineage.scout) lineage.runaways.noteAnswer(functionId(call.contract, call.name));
      return known;
    }
    const request = { function: invokeFunction(call) };
    const { reply, dependencies } = await this.scouting(mode, request);
    const result = callResultOf(reply, 'returned' in reply ? reply.returned.asked : []);
    const read = { result, dependencies };
    if (result.kind === 'refused') this.note(result, request);
    // A runaway's reply may stand for a call that was never made.
    if (!lineage.scout || !isOverrun(reply))
      lineage.reads.remember(
        mode,
        call,
        now,
        read,
        result.kind === 'returned' ? trailOf(reply) : undefined,
      );
    return read;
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

  private async attempt(hostFunction: HostFunctionJson, signing: Signing): Promise<Attempted> {
    // As on a network, each transaction draws other random numbers.
    const request = { function: hostFunction, seed: this.state.commits };
    const recording = await this.scouting('record', request);
    const attempted = await this.enforce(request, recording, signing);
    const attempt = attempts.get(attempted.result);
    if (attempt)
      Object.assign(attempt, {
        footprint: [...recording.dependencies.keys()],
        trail: trailOf(recording.reply),
      });
    return attempted;
  }

  /** Signs for whoever the recording asked, and makes the call on the contract's own bytes. */
  private async enforce(
    request: Request,
    recording: Exchange,
    signing: Signing,
  ): Promise<Attempted> {
    if ('refused' in recording.reply) return this.signed(recording.reply, [], request);
    const { asked } = recording.reply.returned;
    const source = this.lineage.scout && sourceAmong(asked, signing, this.keys);
    const auth = signRequests(withSource(asked, source), signing, this.signingContext());
    const lacksKey = asked.some(({ address }) => address !== null && !this.keys.has(address));
    const footprint = [...recording.dependencies.keys()];
    const signedRequest = { ...request, ...(source !== undefined && { source }), auth, footprint };
    const { reply } = await this.run('apply', signedRequest);
    if ('returned' in reply || signing.kind !== 'asked' || !lacksKey)
      return this.signed(reply, asked, signedRequest, auth);
    this.isImprovised = true;
    return this.signed((await this.run('assume', request)).reply, asked, request, auth);
  }

  /** On the scout's copy, unless that spends the budget, which the contract itself may not. */
  private async scouting(mode: 'read' | 'record', request: Request): Promise<Exchange> {
    const copyOf = this.lineage.scout?.copyOf;
    const onCopy =
      copyOf === undefined ? undefined : await this.run(mode, { ...request, copy_of: copyOf });
    return onCopy && !isOverrun(onCopy.reply) ? onCopy : this.run(mode, request);
  }

  private signed(
    reply: HostReply,
    recorded: readonly RecordedRequest[],
    request: Request,
    signatures: SignedEntry[] = [],
  ): Attempted {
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
  private async run(mode: HostMode, request: Request): Promise<Exchange> {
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
        if (request.copy_of === undefined || !isOverrun(reply))
          this.lineage.runaways.note(name, reply);
        return { reply, dependencies };
      }
      await this.state.origin?.fetch(unknown);
    }
  }
}

function required(result: CallResult, purpose: string): void {
  if (result.kind === 'refused') {
    throw new ExecutionError(`The host could not ${purpose}: ${describeHostError(result.error)}`);
  }
}
