// Votes follow the balances that are delegated.
import { changeIn, equals } from '../../model/claim.js';
import { address, integer } from '../../model/value.js';
import { namedIn } from './calls.js';
import { amountOf, holdersOf, holdingOf } from './holdings.js';
import type { Fault } from './record.js';
import type { Played, Scene } from './scene.js';
import { nameOf } from './story.js';

/** Alice votes for herself, and Bob through Carol. Undefined where the token has no votes. */
export async function withDelegates(opening: Scene): Promise<Scene | undefined> {
  const { contract, alice, bob, carol, target } = opening.cast;
  if (!['delegate', 'get_votes'].every((name) => target.interface.functions.has(name)))
    return undefined;
  const steps = [
    [alice, alice],
    [bob, carol],
  ].map((pair) => ({
    call: { contract, name: 'delegate', args: pair.map(address) },
    byStranger: false,
    signers: [],
  }));
  return opening.replay(steps);
}

/** Each delegate's votes, and the balances that are delegated to it. */
async function tallyOf(scene: Scene): Promise<Map<string, { votes: bigint; due: bigint }>> {
  const parties = holdersOf(scene.cast);
  const due = new Map(parties.map((party) => [party, 0n]));
  for (const party of parties) {
    const delegate = await delegateOf(scene, party);
    if (delegate !== undefined)
      due.set(delegate, (due.get(delegate) ?? 0n) + ((await holdingOf(scene, party)) ?? 0n));
  }
  const result = new Map<string, { votes: bigint; due: bigint }>();
  for (const [party, amount] of due)
    result.set(party, {
      due: amount,
      votes: (await amountOf(scene, 'get_votes', [party])) ?? amount,
    });
  return result;
}

/** As the token says, or else as the story has it. */
async function delegateOf(scene: Scene, party: string): Promise<string | undefined> {
  if (scene.cast.target.interface.functions.has('get_delegate')) {
    const stated = await scene.read('get_delegate', [address(party)]);
    return stated?.kind === 'address' ? stated.value : undefined;
  }
  const pairs = scene.story.flatMap((step) =>
    'call' in step && step.call.name === 'delegate' ? [namedIn(step.call)] : [],
  );
  return pairs.findLast(([account]) => account === party)?.[1];
}

/** Only where the votes were the balances until then, since a token may count them otherwise. */
export async function faultOfVotes({ before, after }: Played): Promise<Fault | undefined> {
  const old = await tallyOf(before);
  for (const [party, { votes, due }] of await tallyOf(after)) {
    const was = old.get(party);
    const isBalanceThatMoved = was !== undefined && was.due !== due;
    if (!was || !isBalanceThatMoved || votes - was.votes === due - was.due) continue;
    // A token that gives a holder no votes for its balance at all is of another design.
    if (was.votes !== was.due && votes !== was.votes) continue;
    return {
      subject: `get_votes(${nameOf(before, party)})`,
      expected: `to move by ${due - was.due}, as the delegated balances do`,
      actual: `${was.votes} -> ${votes}`,
      claim: equals(
        changeIn({ contract: before.cast.contract, name: 'get_votes', args: [address(party)] }),
        integer(due - was.due),
      ),
    };
  }
  return undefined;
}
