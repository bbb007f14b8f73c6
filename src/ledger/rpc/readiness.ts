import { ExecutionError } from '../../model/errors.js';
import { decodeEntry, settingKey } from '../embedded/entries.js';
import type { Node } from './node.js';
import type { NetworkInfo } from './replies.js';
import { NodeError } from './transport.js';

/** Quickstart may add a random suffix to it. */
const LOCAL_PASSPHRASE = /^Standalone Network ; /;
/** A new network takes one Soroban transaction in a ledger, until its limits are installed. */
const FEWEST_TRANSACTIONS = 2;

const SETTINGS = [settingKey('contract_max_size_bytes'), settingKey('contract_execution_lanes')];

export interface Needs {
  /** What messages call the contract. */
  name: string;
  protocol: number;
  wasmBytes: number;
}

/** Waits for a local network that can take this contract. Nothing is written before it returns. */
export async function awaitLocalNetwork(
  node: Node,
  { name, protocol, wasmBytes }: Needs,
): Promise<NetworkInfo> {
  const { origin } = node.transport;
  const { passphrase } = await node.network();
  if (!LOCAL_PASSPHRASE.test(passphrase)) {
    throw new ExecutionError(
      `The node at ${origin} is on "${passphrase}", and --backend rpc writes only to a local network. ` +
        'Start quickstart with NETWORK=local, or check a deployed contract with --contract, which sends nothing.',
    );
  }
  await node.transport.persist('to install its limits', async () => {
    const settings = [...(await node.entries(SETTINGS)).values()].map(
      ({ xdr }) => decodeEntry(xdr).config_setting,
    );
    const maxBytes =
      settings.find((item) => item?.contract_max_size_bytes)?.contract_max_size_bytes ?? 0;
    const lanes = settings.find((item) => item?.contract_execution_lanes)?.contract_execution_lanes;
    if ((lanes?.ledger_max_tx_count ?? 0) < FEWEST_TRANSACTIONS) {
      throw new Error('it still has those of a new network; start quickstart with LIMITS=testnet');
    }
    if (maxBytes < wasmBytes) {
      throw new NodeError(
        `${name} has ${wasmBytes} bytes, and the node at ${origin} takes at most ${maxBytes}. Optimize it, or start quickstart with LIMITS=unlimited.`,
      );
    }
  });
  // The protocol is upgraded before the limits are installed, so only now is it final.
  const network = await node.network();
  if (protocol > network.protocol) {
    throw new ExecutionError(
      `${name} is built for protocol ${protocol}, and the node at ${origin} runs protocol ${network.protocol}. ` +
        `Start a quickstart image that has it with PROTOCOL_VERSION=${protocol} (in the reusable workflow, "image" and "protocol-version"), or use the embedded backend.`,
    );
  }
  await node.clock();
  return network;
}
