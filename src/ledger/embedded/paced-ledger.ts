import type { Wasm } from '../../contract/wasm.js';
import type { Call, CallResult } from '../../model/call.js';
import type { Value } from '../../model/value.js';
import type { ActorKind } from '../../model/vector.js';
import { clockAt, type Asset, type Clock, type Ledger, type SignedResult } from '../ledger.js';
import type { NetworkSettings } from '../network.js';
import type { Signing } from '../signing.js';
import { EmbeddedLedger } from './embedded-ledger.js';

/** The embedded host under a node's conditions: its settings, and a clock that does not stand still. */
export class PacedLedger implements Ledger {
  readonly backend = 'embedded';
  private readonly host: EmbeddedLedger;

  constructor(
    start: Clock,
    readonly settings: NetworkSettings,
    private readonly ledgersPerCall: number,
  ) {
    this.host = EmbeddedLedger.create(start, settings);
  }

  clock(): Promise<Clock> {
    return this.host.clock();
  }

  async moveClock({ sequence }: Clock): Promise<void> {
    const now = await this.clock();
    await this.host.moveClock(clockAt(now, Math.max(sequence, now.sequence)));
  }

  createActor(name: string, kind: ActorKind): Promise<string> {
    return this.host.createActor(name, kind);
  }

  contractAddress(label: string): string {
    return this.host.contractAddress(label);
  }

  upload(wasm: Wasm): Promise<unknown> {
    return this.host.upload(wasm);
  }

  deploy(label: string, wasm: Wasm, args: Value[]): Promise<CallResult> {
    return this.paced(this.host.deploy(label, wasm, args));
  }

  deployAsset(asset: Asset): Promise<string> {
    return this.paced(this.host.deployAsset(asset));
  }

  invoke(call: Call, signing: Signing): Promise<SignedResult> {
    return this.paced(this.host.invoke(call, signing));
  }

  rehearse(call: Call, signing: Signing): Promise<SignedResult> {
    return this.host.rehearse(call, signing);
  }

  read(call: Call): Promise<CallResult> {
    return this.host.read(call);
  }

  fork(): Promise<Ledger> {
    return this.host.fork();
  }

  private async paced<Result>(transaction: Promise<Result>): Promise<Result> {
    const result = await transaction;
    const now = await this.clock();
    await this.host.moveClock(clockAt(now, now.sequence + this.ledgersPerCall));
    return result;
  }
}
