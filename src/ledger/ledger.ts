import type { Wasm } from '../contract/wasm.js';
import type { Call, CallResult, Refused, Returned } from '../model/call.js';
import type { Backend } from '../model/result.js';
import type { Value } from '../model/value.js';
import type { ActorKind } from '../model/vector.js';
import type { NetworkSettings } from './network.js';
import type { SignedEntry, Signing } from './signing.js';

export interface Clock {
  sequence: number;
  /** Seconds since 1970. */
  timestamp: number;
}

export interface Accepted extends Returned {
  signatures: SignedEntry[];
}

export type SignedResult = Accepted | Refused;

export interface Asset {
  code: string;
  /** By default, an account of our own. */
  issuer?: string;
}

/**
 * A call returns or is refused, with the host's typed error. Anything else throws an
 * ExecutionError, and so can never become a verdict.
 */
export interface Ledger {
  readonly backend: Backend;
  /** Mainnet's, unless this is another network or a fork of one. */
  readonly settings: NetworkSettings;
  clock(): Promise<Clock>;
  /** The embedded clock goes either way. A network only waits for the sequence, at its own time. */
  moveClock(to: Clock): Promise<void>;
  /** Gives the address of an actor who can sign. Asking again gives the same one. */
  createActor(name: string, kind: ActorKind): Promise<string>;
  /** Where `deploy` puts the contract of this label. */
  contractAddress(label: string): string;
  upload(wasm: Wasm): Promise<unknown>;
  deploy(label: string, wasm: Wasm, args: Value[]): Promise<CallResult>;
  /** Deploys a Stellar Asset Contract whose issuer may revoke and claw back, and gives its address. */
  deployAsset(asset: Asset): Promise<string>;
  invoke(call: Call, signing: Signing): Promise<SignedResult>;
  /** As `invoke`, but nothing is kept. */
  rehearse(call: Call, signing: Signing): Promise<SignedResult>;
  /** Grants any authorization, and keeps nothing. */
  read(call: Call): Promise<CallResult>;
  /** A private copy on the embedded host. */
  fork(): Promise<Ledger>;
}

export const SECONDS_PER_LEDGER = 5;

export function clockAt(clock: Clock, sequence: number, pace: number = SECONDS_PER_LEDGER): Clock {
  const timestamp = clock.timestamp + (sequence - clock.sequence) * pace;
  return { sequence, timestamp: Math.max(timestamp, 0) };
}
