import pLimit from 'p-limit';
import { accountKey } from '../embedded/entries.js';
import { keyOfSeed } from '../keys.js';
import type { Node } from './node.js';
import { Payer, TransactionError } from './payer.js';
import { accountCreation } from './transaction.js';

const STROOPS_EACH = 100_000n * 10_000_000n;
const OPERATIONS_PER_TRANSACTION = 100;
const FRIENDBOT_CHANNELS = 10;

/** Through the standalone network's root account, in one ledger, or else through friendbot. */
export async function createAccounts(
  node: Node,
  networkId: string,
  accounts: readonly string[],
): Promise<void> {
  const rootKey = keyOfSeed(Buffer.from(networkId, 'hex'));
  let usesRoot = true;
  // Friendbot and other runs share the root, so a transaction may lose its sequence number.
  await node.transport.persist('to fund accounts', async () => {
    for (let missing; (missing = await absentOf(node, accounts)).length > 0;) {
      if (!usesRoot) {
        await pLimit(FRIENDBOT_CHANNELS).map(missing, (account) => askFriendbot(node, account));
        await node.waitForLedger((await node.clock()).sequence + 1);
        if ((await absentOf(node, missing)).length > 0)
          throw new Error('friendbot left an account unfunded');
        continue;
      }
      const operations = missing
        .slice(0, OPERATIONS_PER_TRANSACTION)
        .map((account) => accountCreation(account, STROOPS_EACH));
      try {
        await new Payer(node, networkId, rootKey).submit({ operations });
      } catch (error) {
        if (!(error instanceof TransactionError)) throw error;
        usesRoot = !/no_account|bad_auth|underfunded|insufficient_balance/.test(error.code);
        throw new Error(error.code);
      }
    }
  });
}

async function absentOf(node: Node, accounts: readonly string[]): Promise<string[]> {
  const found = await node.entries(accounts.map(accountKey));
  return accounts.filter((account) => !found.has(accountKey(account)));
}

async function askFriendbot(node: Node, account: string): Promise<void> {
  const { ok, status } = await node.transport.get(`/friendbot?addr=${account}`);
  // 400 is also its answer for an account that an earlier request has funded.
  if (!ok && status !== 400)
    throw new Error(`the root account cannot pay, and friendbot answered HTTP ${status}`);
}
