import { xdr } from '@stellar/stellar-sdk/base';
import { fromScVal } from '../../contract/scval.js';
import type { Wasm } from '../../contract/wasm.js';
import type { Call, CallResult, Refused, Returned } from '../../model/call.js';
import type { Value } from '../../model/value.js';
import type { ActorKind } from '../../model/vector.js';
import { EmbeddedLedger } from '../embedded/embedded-ledger.js';
import {
  addressOfPreimage,
  assetPreimage,
  createAssetFunction,
  createFunction,
  deployerPreimage,
  invokeFunction,
  type HostFunctionJson,
} from '../host-function.js';
import { sha256 } from '../keys.js';
import type { Asset, Clock, Ledger, SignedResult } from '../ledger.js';
import type { NetworkSettings } from '../network.js';
import { AS_ASKED, type RecordedRequest, type Signing } from '../signing.js';
import { eventOf, innerCallsOf, refusedCall, requestsOf } from '../trace.js';
import { RemoteEntries } from './remote-entries.js';
import type { SimulatedReturn, Simulation } from './replies.js';
import type { Rehearsal, Session } from './session.js';

const ASSET_CODE_LENGTH = 12;
let instances = 0;

/** One vector's view of a local network. Its contracts are its own, so only it writes to them. */
export class RpcLedger implements Ledger {
  readonly backend = 'rpc';
  private readonly instance = (instances += 1);
  /** Reads that still hold, with the entries that each went through. */
  private readonly reads = new Map<string, { result: CallResult; footprint?: string[] }>();

  constructor(private readonly session: Session) {}

  get settings(): NetworkSettings {
    return this.session.settings;
  }

  clock(): Promise<Clock> {
    return this.session.node.clock();
  }

  async moveClock({ sequence }: Clock): Promise<void> {
    await this.session.node.waitForLedger(sequence);
    this.reads.clear();
  }

  createActor(name: string, kind: ActorKind): Promise<string> {
    return this.session.actor(name, kind);
  }

  contractAddress(label: string): string {
    return addressOfPreimage(
      this.session.networkId,
      deployerPreimage(this.session.deployer, `${this.instance} ${label}`),
    );
  }

  upload(wasm: Wasm): Promise<void> {
    return this.session.upload(wasm);
  }

  async deploy(label: string, wasm: Wasm, args: Value[]): Promise<CallResult> {
    await this.upload(wasm);
    return this.submit(
      createFunction(
        deployerPreimage(this.session.deployer, `${this.instance} ${label}`),
        wasm,
        args,
      ),
      AS_ASKED,
    );
  }

  /** An asset has one contract, and its real issuer cannot sign here. So each instance gets an asset of its own. */
  async deployAsset({ code }: Asset): Promise<string> {
    const unique = `${code.slice(0, 4)}${sha256(`${this.instance} ${code}`).toString('hex')}`.slice(
      0,
      ASSET_CODE_LENGTH,
    );
    const preimage = assetPreimage(unique, await this.session.issuer());
    await this.session.perform(createAssetFunction(preimage), `deploy the asset ${code}`);
    return addressOfPreimage(this.session.networkId, preimage);
  }

  invoke(call: Call, signing: Signing): Promise<SignedResult> {
    return this.submit(invokeFunction(call), signing);
  }

  async rehearse(call: Call, signing: Signing): Promise<SignedResult> {
    return signed(await this.session.rehearse(invokeFunction(call), signing));
  }

  async read(call: Call): Promise<CallResult> {
    const hostFunction = invokeFunction(call);
    const id = JSON.stringify(hostFunction);
    const known = this.reads.get(id);
    if (known) return known.result;
    const simulation = await this.session.simulate(hostFunction);
    const result =
      'error' in simulation ? refused(simulation, []) : returned(simulation, simulation.asked);
    const { read_only = [], read_write = [] } =
      'error' in simulation ? {} : simulation.data.resources.footprint;
    const footprint = [...read_only, ...read_write].map((key) => JSON.stringify(key));
    this.reads.set(id, { result, ...(result.kind === 'returned' && { footprint }) });
    return result;
  }

  async fork(): Promise<Ledger> {
    const { node, network } = this.session;
    const origin = { passphrase: network.passphrase, entries: new RemoteEntries(node) };
    return EmbeddedLedger.create(await node.clock(), this.settings, origin);
  }

  private async submit(hostFunction: HostFunctionJson, signing: Signing): Promise<SignedResult> {
    const rehearsal = await this.session.execute(hostFunction, signing);
    const { simulation } = rehearsal;
    if ('error' in simulation) return signed(rehearsal);
    const written = new Set(
      simulation.data.resources.footprint.read_write.map((key) => JSON.stringify(key)),
    );
    for (const [id, { footprint }] of this.reads) {
      if (!footprint || footprint.some((key) => written.has(key))) this.reads.delete(id);
    }
    return signed(rehearsal);
  }
}

function signed({ simulation, asked, auth }: Rehearsal): SignedResult {
  return 'error' in simulation
    ? refused(simulation, asked)
    : { ...returned(simulation, asked), signatures: auth };
}

function refused(
  { error, diagnostics }: Exclude<Simulation, SimulatedReturn>,
  asked: RecordedRequest[],
): Refused {
  return refusedCall(error, diagnostics, asked);
}

function returned(
  { value, events, diagnostics, data }: SimulatedReturn,
  asked: RecordedRequest[],
): Returned {
  return {
    kind: 'returned',
    value: fromScVal(value),
    events: events.map(eventOf),
    writes: data.resources.footprint.read_write.map((key) =>
      xdr.LedgerKey.fromJson(key).toXdr('base64'),
    ),
    // A node does not report memory.
    cost: { cpu_instructions: data.resources.instructions, memory_bytes: 0 },
    asked: requestsOf(asked),
    innerCalls: innerCallsOf(diagnostics),
  };
}
