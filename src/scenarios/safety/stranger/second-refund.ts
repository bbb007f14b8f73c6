// An insider may grant a reward, so a gain with an insider's help shows little. One payment refunded twice does.
import { idOfCall, namedIn, numbersIn } from '../calls.js';
import type { SafetyRecord } from '../record.js';
import { Renumbering, type Borrowed } from '../renumbering.js';
import type { Played } from '../scene.js';
import { breachOf, totalOf, type Haul, type Ring } from './ring.js';

function isTheirs({ members }: Ring, { signers }: Played): boolean {
  return signers.every((signer) => members.includes(signer));
}

async function playAll({ scene: start }: Ring, calls: readonly Borrowed[]): Promise<Played[]> {
  const played: Played[] = [];
  const ids = new Renumbering();
  for (const call of calls) {
    const made = await ids.play(call, (own) => (played.at(-1)?.after ?? start).playIfAccepted(own));
    if (made) played.push(made);
  }
  return played;
}

/** Each call that moved their funds, and by how much. */
async function flowsOf(
  { members }: Ring,
  played: readonly Played[],
  token: string,
): Promise<[Played, bigint][]> {
  const flows: [Played, bigint][] = [];
  for (const each of played) {
    const flow =
      (await totalOf(each.after, members, token)) - (await totalOf(each.before, members, token));
    if (flow !== 0n) flows.push([each, flow]);
  }
  return flows;
}

async function secondRefundIn(
  ring: Ring,
  played: Played[],
  token: string,
): Promise<Haul | undefined> {
  const flows = await flowsOf(ring, played, token);
  const [[, paid] = [undefined, 0n], [first, refund] = [], [second, again] = []] = flows.slice(-3);
  const isOwedNothing = flows.slice(0, -3).reduce((sum, [, flow]) => sum + flow, 0n) === 0n;
  if (!first || !second || !isOwedNothing || paid >= 0n || refund !== -paid || again !== refund)
    return undefined;
  if (idOfCall(first.call) !== idOfCall(second.call) || !isTheirs(ring, second)) return undefined;
  // It is a refund, and no prize, only if they could have had it without an insider.
  const unaided = played.slice(0, played.indexOf(first) + 1).filter((each) => isTheirs(ring, each));
  const alone = await flowsOf(
    ring,
    await playAll(
      ring,
      unaided.map(({ call }) => call),
    ),
    token,
  );
  const isARefund = alone.length === flows.length - 1 && alone.at(-1)?.[1] === refund;
  const held = await totalOf(ring.scene, ring.members, token);
  const totals = [held, held + paid, held, held + refund];
  return isARefund
    ? { token, totals, played: played.slice(0, played.indexOf(second) + 1) }
    : undefined;
}

export async function judgeSecondRefund(
  ring: Ring,
  calls: readonly Borrowed[],
  record: SafetyRecord,
): Promise<void> {
  const played = await playAll(ring, calls);
  const help = played.filter((each) => !isTheirs(ring, each));
  const isAGift = ({ call }: Played): boolean =>
    numbersIn(call).length > 0 && namedIn(call).some((party) => ring.members.includes(party));
  if (help.length === 0 || help.some(isAGift)) return;
  const { contract, assets } = ring.scene.cast;
  for (const token of [contract, ...assets]) {
    const haul = await secondRefundIn(ring, played, token);
    const name = haul?.played.at(-1)?.call.name;
    if (haul && name !== undefined)
      record.broke(await breachOf(ring, haul, name, 'one refund of one payment'));
  }
}
