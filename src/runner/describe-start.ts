import type { StartingState } from '../fixture/arrange.js';
import { readAmount } from '../fixture/methods.js';
import type { World } from '../fixture/world.js';
import { resourceMethods } from '../judge/scope.js';
import { address } from '../model/value.js';
import { MOST } from '../model/vector.js';

/** The starting state as it was reached, which the contract's limits may have had a say in. */
export async function describeStart(
  { sequence, balances, allowances, barred }: StartingState,
  world: World,
): Promise<string> {
  const { balance } = resourceMethods(world.recipe.profile);
  const facts: string[] = [];
  for (const [name, amount] of balances) {
    const held =
      amount === MOST ? await readAmount(world, balance, [address(world.addressOf(name))]) : amount;
    facts.push(`${name} holds ${held ?? amount}`);
  }
  for (const { from, spender, amount, live_until_ledger: stated } of allowances) {
    const expiry = world.books.shortened.find(({ wanted }) => wanted === stated)?.expiry ?? stated;
    facts.push(`${spender} may spend ${amount} from ${from} through ledger ${expiry}`);
  }
  facts.push(...barred.map((name) => `${name} is barred`));
  return `at ledger ${sequence}${facts.length > 0 ? `: ${facts.join(', ')}` : ''}`;
}
