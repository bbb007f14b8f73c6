// No constructor runs, and the old code kept no books for a function that it did not have.
import { describeKey, placeOf, type StorageKey } from '../../ledger/embedded/storage.js';
import type { Call } from '../../model/call.js';
import { isAmong, isRefused, operation, probe } from '../../model/claim.js';
import { describeRefusal } from '../../properties/refusal.js';
import { distinct, replacing } from '../safety/calls.js';
import { honestOf, isInert, isInsider } from '../safety/cast.js';
import { losses, movementsOf } from '../safety/holdings.js';
import { reach } from '../safety/reach.js';
import { faultIn, type Fault, type SafetyRecord } from '../safety/record.js';
import { Scene } from '../safety/scene.js';
import { describeSigners, shortest, shown } from '../safety/story.js';
import { contentsOf, familyOf } from './contents.js';
import type { FreshTwin } from './fresh-twin.js';
import { describeUpgrade } from './story.js';
import type { Versions } from './upgrader.js';

const rule = 'upgrade-readies-new-functions';

interface Flaw extends Fault {
  versions: Versions;
  /** What the upgraded instance lacks, and a fresh one with the same past has. */
  key: StorageKey;
}

function familiesIn(scene: Scene): string[] {
  return [...contentsOf(scene).values()].map(familyOf);
}

/** Each is held against a fresh deployment of the new code. `states` begin with the history. */
export async function judgeNewFunctions(
  states: readonly Versions[],
  twin: FreshTwin,
  opening: Scene,
  record: SafetyRecord,
): Promise<void> {
  const [history] = states;
  if (!history) return;
  const { migrate } = history.upgrader.path;
  const functions = history.next.cast.functions.filter(
    ({ name }) =>
      !opening.cast.target.interface.functions.has(name) &&
      !migrate.some(({ call }) => call === name),
  );
  if (functions.length === 0) return;
  const { cast, world } = history.next;
  const { templates, guessers } = await reach(new Scene({ ...cast, functions }, world));
  const settable = [...templates.values()].flatMap(({ played }) => familiesIn(played.after));

  for (const { name } of functions) {
    const template = templates.get(name);
    const guess = template?.played.call ?? guessers.get(name)?.furthest?.draft.call;
    if (!guess) continue;
    if (template) record.held(rule, name, 'it finds what it needs');
    const users = isInert(cast, name) ? [] : [cast.alice, cast.bob, cast.stranger];
    const calls = distinct(users.map((user) => replacing(guess, honestOf(cast), user)));
    const flawIn = async (versions: Versions): Promise<Flaw | undefined> => {
      for (const call of calls) {
        const flaw = await leftOpen(call, versions, twin);
        if (flaw) return flaw;
      }
      return template ? undefined : leftShut(guess, versions, twin, settable);
    };
    for (const versions of states) {
      const first = await flawIn(versions);
      if (!first) continue;
      const flaw = await shortest(opening, versions.start.story, first, async (scene) => {
        const fewer = await versions.upgrader.from(scene);
        return typeof fewer === 'string' || fewer.refusal ? undefined : flawIn(fewer);
      });
      const key = describeKey(flaw.key, world.names);
      const evidence = `storage: the new code looks for ${key}, which is absent, and which a fresh deployment would have by now`;
      record.broke({
        rule,
        name,
        ...faultIn(flaw),
        shownAt: flaw.versions.next,
        scene: flaw.versions.start,
        sequel: [...describeUpgrade(flaw.versions), evidence],
      });
      break;
    }
  }
}

/** For want of a key, a user's call is paid or asks no insider, where a fresh deployment would stop it. */
async function leftOpen(
  call: Call,
  versions: Versions,
  twin: FreshTwin,
): Promise<Flaw | undefined> {
  const { next } = versions;
  const played = await next.playIfAccepted(call);
  if (
    !played ||
    played.result.writes.length === 0 ||
    played.signers.some((signer) => isInsider(next.cast, signer))
  )
    return undefined;
  const contents = contentsOf(next);
  const absent = (await next.ledger.lookups(call)).filter((key) => !contents.has(placeOf(key)));
  const fresh = absent.length > 0 ? await twin.of(versions) : undefined;
  const key = fresh && absent.find((item) => contentsOf(fresh).has(placeOf(item)));
  if (!key) return undefined;
  const signers = await fresh.signersOf(call);
  const paysOut = losses(await movementsOf(played), next.cast.contract).length > 0;
  if (signers ? !signers.some((signer) => isInsider(next.cast, signer)) : !paysOut)
    return undefined;
  return {
    versions,
    key,
    subject: shown(next, call),
    claim: operation(
      'or',
      isRefused(call),
      ...(signers ?? []).map((signer) => isAmong(signer, probe(call, 'signers'))),
    ),
    expected: `${signers ? `that it asks ${describeSigners(next, signers)}` : 'refused'}, as on a fresh deployment`,
    actual: `accepted, signed by ${describeSigners(next, played.signers)}`,
  };
}

/** It never accepts a call, for want of a key that no new function stores. */
async function leftShut(
  call: Call,
  versions: Versions,
  twin: FreshTwin,
  settable: readonly string[],
): Promise<Flaw | undefined> {
  const { next } = versions;
  const { result } = await next.probe(call);
  const fresh =
    result.kind === 'refused' && versions.start.story.length === 0
      ? await twin.of(versions)
      : undefined;
  const key = fresh && (await next.ledger.lookups(call, fresh.ledger)).at(-1);
  if (
    result.kind !== 'refused' ||
    !key ||
    [...settable, ...familiesIn(next)].includes(familyOf(key))
  )
    return undefined;
  if (!familiesIn(fresh).includes(familyOf(key))) return undefined;
  const actual = `refused with ${describeRefusal(result, next.cast.target.interface.errors)}`;
  return {
    versions,
    key,
    subject: shown(next, call),
    expected: 'that it finds its state',
    actual,
    claim: probe(call, 'accepted'),
  };
}
