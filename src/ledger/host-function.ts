import { join } from 'node:path';
import { StrKey, xdr } from '@stellar/stellar-sdk/base';
import { toScVal } from '../contract/scval.js';
import { readWasm, type Wasm } from '../contract/wasm.js';
import { PACKAGE_ROOT } from '../model/installation.js';
import type { Call } from '../model/call.js';
import type { Value } from '../model/value.js';
import { sha256, type Key } from './keys.js';

export type HostFunctionJson = Record<string, xdr.JsonValue>;

/** What decides a contract's address. */
export type Preimage = Record<string, xdr.JsonValue>;

export function invokeFunction({ contract, name, args }: Call): HostFunctionJson {
  return {
    invoke_contract: { contract_address: contract, function_name: name, args: args.map(toScVal) },
  };
}

/** The contract and the function that it calls, or its kind where it calls none. */
export function functionOf(hostFunction: HostFunctionJson): string {
  const { invoke_contract: call } = hostFunction;
  if (typeof call !== 'object' || call === null || !('function_name' in call))
    return Object.keys(hostFunction).join();
  return functionId(call.contract_address as string, call.function_name as string);
}

export function functionId(contract: string, name: string): string {
  return `${contract} ${name}`;
}

export function uploadFunction(wasm: Wasm): HostFunctionJson {
  return { upload_contract_wasm: wasm.bytes.toString('hex') };
}

export function createFunction(preimage: Preimage, wasm: Wasm, args: Value[]): HostFunctionJson {
  return {
    create_contract_v2: {
      contract_id_preimage: preimage,
      executable: { wasm: wasm.sha256 },
      constructor_args: args.map(toScVal),
    },
  };
}

export function createAssetFunction(preimage: Preimage): HostFunctionJson {
  return { create_contract: { contract_id_preimage: preimage, executable: 'stellar_asset' } };
}

export function deployerPreimage(deployer: string, label: string): Preimage {
  return { address: { address: deployer, salt: sha256(label).toString('hex') } };
}

export function assetPreimage(code: string, issuer: string): Preimage {
  const kind = code.length <= 4 ? 'credit_alphanum4' : 'credit_alphanum12';
  return { asset: { [kind]: { asset_code: code, issuer } } };
}

export function addressOfPreimage(networkId: string, preimage: Preimage): string {
  const id = xdr.HashIdPreimage.fromJson({
    contract_id: { network_id: networkId, contract_id_preimage: preimage },
  });
  return StrKey.encodeContract(sha256(id.toXdr()));
}

let accountWasm: Wasm | undefined;

/** The contract behind an actor of the kind `contract`. It accepts the signatures of one key. */
export function accountContract(key: Key): { wasm: Wasm; args: Value[] } {
  accountWasm ??= readWasm(join(PACKAGE_ROOT, 'host', 'account.wasm'));
  return { wasm: accountWasm, args: [{ kind: 'bytes', value: key.publicKey.toString('hex') }] };
}

/** An issuer with these flags may revoke a holder and claw back. */
export const ISSUER_FLAGS = 0b1010;
