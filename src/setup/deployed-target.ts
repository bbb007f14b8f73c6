import { StrKey } from '@stellar/stellar-sdk/base';
import { wasmOf } from '../contract/wasm.js';
import type { LedgerEntryJson } from '../contract/xdr-json.js';
import { EmbeddedLedger } from '../ledger/embedded/embedded-ledger.js';
import { codeKey, decodeEntry, instanceKey } from '../ledger/embedded/entries.js';
import { Node } from '../ledger/rpc/node.js';
import { RemoteEntries } from '../ledger/rpc/remote-entries.js';
import type { NodeOptions } from '../ledger/rpc/transport.js';
import { ExecutionError, UsageError } from '../model/errors.js';
import { assetTarget, wasmTarget, type Target } from '../execute/target.js';

/** A contract on any network, on a fork in the embedded host. Nothing is ever sent. */
export async function deployedTarget(contract: string, options: NodeOptions): Promise<Target> {
  if (!StrKey.isValidContract(contract))
    throw new UsageError(`${contract} is not the C… address of a contract.`);
  const node = new Node(options);
  const network = await node.network();
  const { passphrase } = network;
  const clock = await node.clock();
  const entries = new RemoteEntries(node);
  const ledger = EmbeddedLedger.create(clock, await node.settings(network), {
    passphrase,
    entries,
  });
  const read = async (key: string, what: string): Promise<LedgerEntryJson['data']> => {
    await entries.fetch([key]);
    const entry = entries.known.get(key);
    if (!entry)
      throw new ExecutionError(
        `There is no ${what} on "${passphrase}". Check the address and --rpc-url.`,
      );
    return decodeEntry(entry.xdr);
  };

  const instance = (await read(instanceKey(contract), `contract ${contract}`)).contract_data?.val;
  const executable =
    typeof instance === 'object' ? instance.contract_instance?.executable : undefined;
  let target: Target;
  if (executable === 'stellar_asset') {
    target = assetTarget(await assetName(ledger, contract));
  } else if (executable?.wasm === undefined) {
    throw new ExecutionError(
      `${contract} does not run a wasm of its own. Check the wasm that it refers to, with --wasm.`,
    );
  } else {
    const code =
      (await read(codeKey(executable.wasm), `code for ${contract}`)).contract_code?.code ?? '';
    const wasm = wasmOf(contract, Buffer.from(code, 'hex'));
    if (wasm.sha256 !== executable.wasm)
      throw new ExecutionError(`The node gave other code than ${contract} runs.`);
    target = await wasmTarget(wasm);
  }
  const deployment = { network: passphrase, contract, ledger: clock.sequence };
  return {
    ...target,
    subject: { ...target.subject, kind: 'contract', name: contract, deployment },
    deployed: { contract, ledger },
  };
}

async function assetName(ledger: EmbeddedLedger, contract: string): Promise<string> {
  const result = await ledger.read({ contract, name: 'name', args: [] });
  if (
    result.kind === 'returned' &&
    result.value.kind === 'string' &&
    result.value.value !== 'native'
  )
    return result.value.value;
  throw new ExecutionError(
    `${contract} is the contract of XLM, which has no issuer and can be neither minted nor burned. No profile describes it.`,
  );
}
