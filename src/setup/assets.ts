// A token that the contract deals in: a Stellar Asset Contract, or a token of the workspace.
import { ASSET_INTERFACE } from '../contract/asset-interface.js';
import { catchRefusal } from '../execute/obstacle.js';
import { assetsOf } from '../execute/plan.js';
import type { World } from '../execute/world.js';
import { address, integer } from '../model/value.js';

/** A token of the workspace may have a cap, which several parties have to share. */
const SMALLER_AMOUNTS = [10n ** 13n, 10n ** 10n, 10n ** 7n];

export function assetsIn({ setup, collaborators }: World): string[] {
  return assetsOf(setup.plan).flatMap((name) => collaborators.get(name) ?? []);
}

/** The world of the contract at that address, on this one's ledger. */
export function peerAt(world: World, contract: string): World | undefined {
  const peer = [...world.peers.values()].find((one) => one.contract === contract);
  const here = peer?.under(peer.setup, world.ledger);
  if (here) here.sequence = world.sequence;
  return here;
}

/** The contract may have admitted its admin or itself already, and refuse to do so twice. */
export async function offerAdmission(world: World, party: string): Promise<void> {
  for (const step of world.setup.plan.each_actor)
    await catchRefusal(() => world.perform(step, { $actor: address(party) }));
}

export async function allowToHold(world: World, asset: string, party: string): Promise<void> {
  const peer = peerAt(world, asset);
  if (peer) await offerAdmission(peer, party);
  else
    await world.submit({ contract: asset, name: 'trust', args: [address(party)] }, ASSET_INTERFACE);
}

/** Throws the RefusedStep of a call. Gives false where there is no way even to try. */
export async function credit(
  world: World,
  asset: string,
  party: string,
  amount: bigint,
): Promise<boolean> {
  const peer = peerAt(world, asset);
  if (peer) return (await peer.setup.family.credit?.(peer, party, amount)) ?? false;
  const args = [address(party), integer(amount)];
  await world.submit({ contract: asset, name: 'mint', args }, ASSET_INTERFACE);
  return true;
}

/** The first of the amounts that it can, or of a token of the workspace a smaller one. */
export async function creditAnyOf(
  world: World,
  asset: string,
  party: string,
  amounts: readonly bigint[],
): Promise<boolean> {
  const outcome = { isCredited: false };
  for (const amount of [...amounts, ...(peerAt(world, asset) ? SMALLER_AMOUNTS : [])]) {
    await catchRefusal(
      async () => (outcome.isCredited = await credit(world, asset, party, amount)),
    );
    if (outcome.isCredited) break;
  }
  return outcome.isCredited;
}
