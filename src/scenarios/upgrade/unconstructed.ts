// A constructor does not run again, so a new function must not need what only it stores.
import { describeKey, placeOf } from '../../ledger/embedded/storage.js';
import { describeRefusal } from '../../properties/refusal.js';
import { reach } from '../safety/reach.js';
import type { SafetyRecord } from '../safety/record.js';
import type { Scene } from '../safety/scene.js';
import { shown } from '../safety/story.js';
import { contentsOf, familyOf } from './contents.js';
import type { FreshTwin } from './fresh-twin.js';
import { describeUpgrade } from './story.js';
import type { Versions } from './upgrader.js';

const rule = 'upgrade-needs-no-constructor';

function familiesIn(scene: Scene): string[] {
  return [...contentsOf(scene).values()].map(familyOf);
}

/**  The functions that both have are judged by what they did before. */
export async function judgeNewFunctions(
  versions: Versions,
  twin: FreshTwin,
  record: SafetyRecord,
): Promise<void> {
  const { old, next } = versions;
  const { functions, target } = next.cast;
  const added = functions.filter(({ name }) => !old.cast.target.interface.functions.has(name));
  const fresh = added.length > 0 ? await twin.of(versions) : undefined;
  const present = familiesIn(next);
  const lacking = (fresh ? familiesIn(fresh) : []).filter((family) => !present.includes(family));
  if (lacking.length === 0) return;

  const { templates, guessers } = await reach(next);
  const stored = [...templates.values()].flatMap(({ played }) => familiesIn(played.after));
  for (const { name } of added) {
    if (templates.has(name)) record.held(rule, name, 'it works on the upgraded instance');
    const call = templates.has(name) ? undefined : guessers.get(name)?.furthest?.draft.call;
    if (!call) continue;
    const { result } = await next.probe(call);
    const last = (await next.ledger.lookups(call, fresh?.ledger)).at(-1);
    if (result.kind !== 'refused' || !last || contentsOf(next).has(placeOf(last))) continue;
    if (!lacking.includes(familyOf(last)) || stored.includes(familyOf(last))) continue;
    const key = describeKey(last, next.world.names);
    record.broke({
      rule,
      name,
      subject: shown(next, call),
      expected: 'that it finds its state',
      actual: `refused with ${describeRefusal(result, target.interface.errors)}`,
      scene: versions.start,
      sequel: [
        ...describeUpgrade(versions),
        `storage: the new code looks for ${key}, which a fresh deployment stores, and no call after an upgrade does`,
      ],
    });
  }
}
