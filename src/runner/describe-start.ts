import type { StartingState } from '../fixture/arrange.js';
import { balanceOf } from '../fixture/methods.js';
import type { World } from '../fixture/world.js';
import { MOST } from '../model/vector.js';

/** The starting state as it was reached, which the contract's limits may have had a say in. */
export async function describeStart(
  { sequence, balances, allowances, barred }: StartingState,
  world: World,
): Promise<string> {
  const facts: string[] = [];
  for (const [name, amount] of balances) {
    const held = amount === MOST ? await balanceOf(world, world.addressOf(name)) : amount;
    facts.push(`${name} holds ${held ?? amount}`);
  }
  for (const { from, spender, amount, live_until_ledger: stated } of allowances) {
    const expiry = world.books.shortened.find(({ wanted }) => wanted === stated)?.expiry ?? stated;
    facts.push(`${spender} may spend ${amount} from ${from} through ledger ${expiry}`);
  }
  facts.push(...barred.map((name) => `${name} is barred`));
  return `at ledger ${sequence}${facts.length > 0 ? `: ${facts.join(', ')}` : ''}`;
}
