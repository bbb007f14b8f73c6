import { StrKey } from '@stellar/stellar-sdk/base';
import { ASSET_INTERFACE } from '../contract/asset-interface.js';
import { interfaceOf, type ContractInterface } from '../contract/interface.js';
import { sectionsOf, type Wasm } from '../contract/wasm.js';
import { EmbeddedLedger } from '../ledger/embedded/embedded-ledger.js';
import { decodeSpec, hostVersion, inertExports } from '../ledger/embedded/host.js';
import { sha256 } from '../ledger/keys.js';
import type { Asset } from '../ledger/ledger.js';
import { ExecutionError, messageOf, UsageError } from '../model/errors.js';
import { describeHostError } from '../model/call.js';
import type { Profile } from '../model/profile.js';
import type { Subject } from '../model/result.js';
import type { Plan, Roles, UpgradePath } from './plan.js';

// The host's functions, by the short names under which a wasm imports them.
const CALLS = ['d._', 'd.0'];
const DEPLOYS = ['l.3', 'l.e'];
const UPLOAD_WASM = 'l.5';
const UPDATE_CURRENT_CONTRACT_WASM = 'l.6';
const CHANGES = ['l._', 'l.2', UPDATE_CURRENT_CONTRACT_WASM, 'l.j'];

interface Declared {
  subject: Subject;
  interface: ContractInterface;
  /** Where it is deployed already, with a fork of that network. */
  deployed?: { contract: string; ledger: EmbeddedLedger };
}

export interface WasmTarget extends Declared {
  kind: 'wasm';
  wasm: Wasm;
  /** The protocol that it was built for. */
  protocol: number;
  /** The functions whose code can change nothing. */
  inert: string[];
  callsOthers: boolean;
  deploysOthers: boolean;
  uploadsCode: boolean;
  replacesItsCode: boolean;
  /** Whether any of its code can change its own storage or code. */
  keepsState: boolean;
  /** It has a `__check_auth`. */
  isAnAccount: boolean;
  /** Where it takes the place of other code, and is never deployed itself. */
  predecessor?: Predecessor;
}

export interface Predecessor {
  setup: {
    target: WasmTarget;
    profile: Profile;
    collaborators: ReadonlyMap<string, WasmTarget>;
    plan: Plan;
    roles: Roles;
  };
  path: UpgradePath;
  /** A vector's fixtures are made by the old code, before the upgrade. */
  makesFixtures: boolean;
}

export interface AssetTarget extends Declared {
  kind: 'asset';
  asset: Asset;
}

/** The contract under test. */
export type Target = WasmTarget | AssetTarget;

export function predecessorOf(target: Target): Predecessor | undefined {
  return target.kind === 'wasm' ? target.predecessor : undefined;
}

/** Its instance is there before set-up, so no constructor or initializer is ours to call. */
export function hasAnInstance(target: Target): boolean {
  return (target.deployed ?? predecessorOf(target)) !== undefined;
}

export async function wasmTarget(wasm: Wasm): Promise<WasmTarget> {
  const { protocol, spec, exported, imported, claims } = sectionsOf(wasm);
  const host = hostVersion();
  if (protocol > host.protocol) {
    throw new ExecutionError(
      `${wasm.name} is built for protocol ${protocol}, and this release runs up to ${host.protocol}. ` +
        'Upgrade estamora, or build with an older soroban-sdk.',
    );
  }
  const refusal = await EmbeddedLedger.create({ sequence: 1, timestamp: 0 }).upload(wasm);
  if (refusal) {
    throw new ExecutionError(
      `The Soroban host refuses ${wasm.name}: ${refusal.messages[0] ?? describeHostError(refusal.error)}. ` +
        'Build it with `stellar contract build` (the target wasm32v1-none), on a released soroban-sdk.',
    );
  }
  const subject: Subject = { kind: 'wasm', name: wasm.name, sha256: wasm.sha256 };
  try {
    if (spec.length === 0) throw new Error('it has no contractspecv0 section');
    return {
      kind: 'wasm',
      subject,
      wasm,
      protocol,
      inert: inertExports(wasm.bytes),
      callsOthers: CALLS.some((name) => imported.has(name)),
      isAnAccount: exported.has('__check_auth'),
      deploysOthers: DEPLOYS.some((name) => imported.has(name)),
      uploadsCode: imported.has(UPLOAD_WASM),
      keepsState: CHANGES.some((name) => imported.has(name)),
      replacesItsCode: imported.has(UPDATE_CURRENT_CONTRACT_WASM),
      interface: { ...interfaceOf(decodeSpec(spec), exported), claims },
    };
  } catch (error) {
    throw new ExecutionError(
      `${wasm.name} declares no interface that can be read (${messageOf(error)}). ` +
        'Build it with `stellar contract build`, and do not strip its custom sections.',
    );
  }
}

export function assetTarget(name: string): AssetTarget {
  const [, code, issuer] = /^([A-Za-z0-9]{1,12}):(\w+)$/.exec(name) ?? [];
  if (code === undefined || issuer === undefined || !StrKey.isValidEd25519PublicKey(issuer)) {
    throw new UsageError(
      'An asset is CODE:ISSUER: up to 12 letters and digits, a colon, and a G… account.',
    );
  }
  const subject: Subject = { kind: 'asset', name, sha256: sha256(name).toString('hex') };
  return { kind: 'asset', subject, asset: { code, issuer }, interface: ASSET_INTERFACE };
}
