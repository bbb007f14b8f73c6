import { ExecutionError } from '../../model/errors.js';
import { decodeEntry, settingKey } from '../embedded/entries.js';
import type { Node } from './node.js';
import type { NetworkInfo } from './replies.js';

/** Quickstart may add a random suffix to it. */
const LOCAL_PASSPHRASE = /^Standalone Network ; /;
/** A new network takes one Soroban transaction in a ledger, until its limits are installed. */
const FEWEST_TRANSACTIONS = 2;

/** Waits for a local network whose limits are installed. Nothing is written before it returns. */
export async function awaitLocalNetwork(node: Node): Promise<NetworkInfo> {
  const { passphrase } = await node.network();
  if (!LOCAL_PASSPHRASE.test(passphrase)) {
    throw new ExecutionError(
      `The node at ${node.transport.origin} is on "${passphrase}", and --backend rpc writes only to a local network. ` +
        'Start quickstart with NETWORK=local, or check a deployed contract with --contract, which sends nothing.',
    );
  }
  await node.transport.persist('to install its limits', async () => {
    const [entry] = (await node.entries([settingKey('contract_execution_lanes')])).values();
    const lanes = entry && decodeEntry(entry.xdr).config_setting?.contract_execution_lanes;
    if ((lanes?.ledger_max_tx_count ?? 0) < FEWEST_TRANSACTIONS)
      throw new Error(
        'it still has those of a new network; start quickstart with LIMITS=unlimited',
      );
  });
  await node.clock();
  // The protocol is upgraded before the limits are installed, so only now is it final.
  return node.network();
}
