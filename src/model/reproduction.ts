// A finding as the steps that lead to it, from an empty ledger.
import type { Call } from './call.js';
import type { Term } from './claim.js';
import type { Value } from './value.js';

export interface Code {
  /** Its path, where it is a file. */
  name: string;
  bytes: Uint8Array;
  sha256: string;
}

export type Act =
  | { kind: 'account'; address: string }
  | { kind: 'asset'; address: string; code: string; issuer: string }
  | { kind: 'upload'; wasm: Code }
  /** An actor that is a contract has `isActor`. */
  | { kind: 'deploy'; address: string; label: string; wasm: Code; args: Value[]; isActor?: boolean }
  /** Without `signers`, whoever is asked signs it. */
  | { kind: 'call'; call: Call; signers?: string[] }
  /** The key and the entry are XDR, as base64. */
  | { kind: 'write'; key: string; xdr: string; liveUntil?: number };

export interface ReproStep {
  act: Act;
  clock: { sequence: number; timestamp: number };
  /** A correct contract may refuse it, and there is then nothing more to show. */
  mayBeRefused?: boolean;
  /** The steps go on whether or not it is accepted. */
  isOptional?: boolean;
}

export interface Reproduction {
  id: string;
  rule: string;
  requirement: string;
  /** What the run saw. */
  seen: string;
  /** The protocol that the contract was built for. */
  protocol: number;
  deployer: string;
  /** By address. */
  names: ReadonlyMap<string, string>;
  steps: ReproStep[];
  /** The call under test, where the claim is about one. */
  last?: ReproStep & { act: { kind: 'call' } };
  /** When the claim is looked at. */
  clock: ReproStep['clock'];
  claim: Term;
}
