import { catchRefusal } from '../../execute/obstacle.js';
import type { World } from '../../execute/world.js';
import { address, integer, type Value } from '../../model/value.js';
import { ADMIN } from '../../model/vector.js';
import { creditAnyOf } from '../../setup/assets.js';

/** Far more than any vector spends, and with room to spare in a trustline. */
export const AMPLE = 10n ** 18n;

/** Gives a party the first of the amounts that it can. Its admin mints, or else pays from their own. */
export async function giveAsset(
  world: World,
  contract: string,
  party: string,
  amounts: readonly bigint[] = [AMPLE],
): Promise<boolean> {
  const passes = async (name: string, args: Value[]): Promise<boolean> =>
    !(await catchRefusal(() => world.submit({ contract, name, args })));
  const [to, admin] = [address(party), address(world.addressOf(ADMIN))];
  // Set-up has opened a trustline to each asset of its own.
  if (![...world.collaborators.values()].includes(contract)) await passes('trust', [to]);
  if (await creditAnyOf(world, contract, party, amounts)) return true;
  return passes('transfer', [admin, to, integer(AMPLE / 10n)]);
}
