// Compares a temporary entry's lapse with the same clock and the entry kept alive.
import { isTemporary } from '../../ledger/embedded/state.js';
import type { Call } from '../../model/call.js';
import {
  ACCEPTED,
  changeIn,
  equals,
  isAmong,
  isRefused,
  operation,
  probe,
} from '../../model/claim.js';
import type { SafeguardId } from '../../model/safeguard.js';
import { address, describeValue, sameValue, integer } from '../../model/value.js';
import { distinct, replacing } from './calls.js';
import {
  gainOf,
  holdersOf,
  holdingCall,
  gains,
  losses,
  movementsBetween,
  movementsOf,
} from './holdings.js';
import type { Reach } from './reach.js';
import type { Breach, SafetyRecord } from './record.js';
import type { Played, Scene } from './scene.js';
import { describeMovement, shortest, shown } from './story.js';
import { mentions } from './mentions.js';
import { statesItsEnd, temporariesOf, withTemporariesKept } from './temporaries.js';
import type { Witnesses } from './witnesses.js';

interface Loss extends Pick<Breach, 'rule' | 'subject' | 'expected' | 'actual' | 'claim'> {
  /** The function that shows it. */
  shownBy?: string;
}

const FUNDS: SafeguardId = 'funds-outlast-temporary-entries';
const RESULTS: SafeguardId = 'results-outlast-temporary-entries';
/** SEP-41 and SEP-50 let an approval end with its entry. */
const APPROVALS = /^approve(_for_all)?$/;

export async function judgeLapses(
  reach: Reach,
  witnesses: Witnesses,
  record: SafetyRecord,
): Promise<void> {
  const { opening, templates, setUp } = reach;
  const note = (name: string, found: [Loss, Scene] | undefined): void => {
    if (found) record.broke({ ...found[0], name, scene: found[1] });
    for (const rule of [FUNDS, RESULTS])
      record.held(rule, name, 'nothing changes when its temporary entries lapse');
  };
  const fromSetUp = await perishable(opening, opening.entries());
  const [first = opening.cast.functions[0]] = setUp;
  if (fromSetUp.length > 0 && first) {
    const found = await lossOf(opening, fromSetUp, reach, witnesses);
    note(found?.[0].shownBy ?? first.name, found);
  }
  const writers = [...templates.values()]
    .map(({ played }) => played)
    .filter(
      ({ call, after, result }) =>
        !APPROVALS.test(call.name) &&
        temporariesOf(after, result.writes).some(([key]) => !fromSetUp.includes(key)),
    );
  for (const writer of writers) {
    const lossAfter = async (played: Played | undefined): Promise<[Loss, Scene] | undefined> =>
      played &&
      lossOf(
        played.after,
        await perishable(played.after, played.result.writes),
        reach,
        witnesses,
        played,
      );
    const found = await lossAfter(writer);
    const same = async (scene: Scene): Promise<typeof found> => {
      const again = await lossAfter(await scene.play(writer.call));
      return again?.[0].rule === found?.[0].rule ? again : undefined;
    };
    note(writer.call.name, found && (await shortest(opening, writer.before.story, found, same)));
  }
}

/** The temporary ones among these entries, but for allowances. */
async function perishable(scene: Scene, keys: readonly string[]): Promise<string[]> {
  const { contract, books } = scene.cast;
  const temporary = temporariesOf(scene, keys).map(([key]) => key);
  const allowances = new Set<string>();
  for (const key of books?.allowance === undefined ? [] : temporary) {
    const named = holdersOf(scene.cast).filter(
      (party) => mentions(scene.cast.storage.keyOf(key), party) > 0,
    );
    for (const args of named.flatMap((from) =>
      named.map((spender) => [address(from), address(spender)]),
    )) {
      const { dependencies } = await scene.probe({ contract, name: books?.allowance ?? '', args });
      if (dependencies.has(key)) allowances.add(key);
    }
  }
  return temporary.filter((key) => !allowances.has(key));
}

async function lossOf(
  scene: Scene,
  keys: readonly string[],
  reach: Reach,
  witnesses: Witnesses,
  writer?: Played,
): Promise<[Loss, Scene] | undefined> {
  if (keys.length === 0) return undefined;
  const end = Math.max(...temporariesOf(scene, keys).map(([, { liveUntil = 0 }]) => liveUntil));
  const ledgers = end + 1 - scene.world.sequence;
  const others = scene.entries().filter((key) => !keys.includes(key));
  const lapsed = await (await withTemporariesKept(scene, others)).wait(ledgers);
  const kept = await (await withTemporariesKept(scene, scene.entries())).wait(ledgers);
  const loss =
    (await lostFunds(kept, lapsed, reach, witnesses)) ??
    (writer && (await statesItsEnd(writer))
      ? undefined
      : ((writer && (await repeated(writer.call, kept, lapsed))) ??
        (await changedResult(kept, lapsed, reach))));
  return (
    loss && [
      { ...loss, expected: `${loss.expected}, as with the temporary entry kept alive` },
      lapsed,
    ]
  );
}

async function lostFunds(
  kept: Scene,
  lapsed: Scene,
  reach: Reach,
  witnesses: Witnesses,
): Promise<Loss | undefined> {
  const { contract, stranger, books } = kept.cast;
  const lost = (await movementsBetween(kept, lapsed, [contract])).find(
    ({ before, after }) => after < before,
  );
  if (lost)
    return {
      rule: FUNDS,
      shownBy: books?.balance,
      ...describeMovement(kept, lost),
      expected: String(lost.before),
      actual: String(lost.after),
      claim: equals(probe(holdingCall(kept.cast, lost.party)), integer(lost.before)),
    };
  for (const { call, signers, template } of await witnesses.at(kept)) {
    const about = { shownBy: call.name, subject: shown(kept, call) };
    const isPrivileged = template.standing === 'privileged';
    const intrusion = replacing(call, signers, stranger);
    if (isPrivileged && (await lapsed.isOpenTo(stranger, intrusion))) {
      const asked = probe(intrusion, 'signers');
      const claim = operation(
        'or',
        isRefused(intrusion),
        ...signers.map((signer) => isAmong(signer, asked)),
      );
      return { rule: FUNDS, ...about, expected: 'closed to a stranger', actual: 'open', claim };
    }
    const [due, paid] = [await payoutOf(kept, call), await payoutOf(lapsed, call)];
    if (!isPrivileged && paid < due)
      return {
        rule: (await hasAnotherWayOut(kept, lapsed, reach)) ? RESULTS : FUNDS,
        ...about,
        expected: `a payment of ${due}`,
        actual: paid === 0n ? 'none' : `one of ${paid}`,
        ...(await paysInFull(call, kept, lapsed)),
      };
  }
  const privileged = await witnesses.at(kept, 'privileged');
  const left = await Promise.all(privileged.map(({ call }) => lapsed.accepts(call)));
  const [first] = privileged;
  if (!first || left.includes(true)) return undefined;
  return {
    rule: FUNDS,
    shownBy: first.call.name,
    subject: shown(kept, first.call),
    expected: 'accepted',
    actual: 'refused, like every privileged call',
    claim: probe(first.call, 'accepted'),
  };
}

async function paysInFull(
  call: Call,
  kept: Scene,
  lapsed: Scene,
): Promise<Pick<Breach, 'claim' | 'shownAt'>> {
  const [due, paid] = [await kept.play(call), await lapsed.play(call)];
  if (!due || !paid) return { claim: probe(call, 'accepted') };
  const payments = (await movementsOf(due)).map((movement) =>
    equals(
      changeIn(holdingCall(kept.cast, movement.party, movement.token)),
      integer(gainOf(movement)),
    ),
  );
  return { claim: operation('and', ACCEPTED, ...payments), shownAt: paid.after };
}

/** The entry is all that keeps the call from being made again. That loses funds where it pays out, and books nothing that lasts. */
async function repeated(call: Call, kept: Scene, lapsed: Scene): Promise<Loss | undefined> {
  const again = (await kept.accepts(call)) ? undefined : await lapsed.play(call);
  if (!again) return undefined;
  const isUnbooked = again.result.writes.every(
    (key) => isTemporary(key) || !kept.cast.storage.owns(key),
  );
  const rule = isUnbooked && (await payoutOf(lapsed, call)) > 0n ? FUNDS : RESULTS;
  const subject = `${shown(kept, call)}, again`;
  return { rule, subject, expected: 'refused', actual: 'accepted', claim: isRefused(call) };
}

/** The lapse is a deadline by design, where it is what lets another call move the funds. */
async function hasAnotherWayOut(
  kept: Scene,
  lapsed: Scene,
  { templates }: Reach,
): Promise<boolean> {
  for (const {
    played: { call },
  } of templates.values()) {
    const played =
      (await lapsed.accepts(call)) && !(await kept.accepts(call))
        ? await lapsed.play(call)
        : undefined;
    if (played && losses(await movementsOf(played), kept.cast.contract).length > 0) return true;
  }
  return false;
}

/** What a user gets back of the assets that the contract holds. */
async function payoutOf(scene: Scene, call: Call): Promise<bigint> {
  const played = await scene.playIfAccepted(call);
  const movements = played ? await movementsOf(played) : [];
  const { contract, alice, bob } = scene.cast;
  const isFromTheContract = movements.some(
    ({ party, before, after }) => party === contract && after < before,
  );
  const received = isFromTheContract
    ? [alice, bob].flatMap((party) => gains(movements, party))
    : [];
  return received.reduce((sum, { before, after }) => sum + after - before, 0n);
}

async function changedResult(
  kept: Scene,
  lapsed: Scene,
  { templates }: Reach,
): Promise<Loss | undefined> {
  const { alice, bob } = kept.cast;
  const getters = [...templates.values()]
    .filter((item) => !item.hasEffect)
    .map(({ played }) => played.call);
  for (const call of distinct(
    getters.flatMap((getter) => [getter, replacing(getter, [alice], bob)]),
  )) {
    const [due, given] = [
      await kept.read(call.name, call.args),
      await lapsed.read(call.name, call.args),
    ];
    if (!due || (given && sameValue(due, given))) continue;
    const { names } = kept.world;
    return {
      rule: RESULTS,
      shownBy: call.name,
      subject: shown(kept, call),
      expected: describeValue(due, names),
      actual: given ? describeValue(given, names) : 'refused',
      claim: equals(probe(call), due),
    };
  }
  return undefined;
}
