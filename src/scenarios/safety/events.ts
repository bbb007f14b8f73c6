import { without } from '../../model/claim.js';
import { describeValue } from '../../model/value.js';
import {
  declarationsOf,
  describeDeclaration,
  fitsDeclaration,
} from '../../properties/declared-events.js';
import type { SafetyRecord } from './record.js';
import type { Played, Scene } from './scene.js';
import { shortest } from './story.js';

const rule = 'events-fit-their-declarations';

export async function judgeEvents(
  opening: Scene,
  calls: readonly Played[],
  record: SafetyRecord,
): Promise<void> {
  const { contract, target } = opening.cast;
  const { events: declared = [] } = target.interface;
  for (const played of calls) {
    const { name } = played.call;
    for (const event of played.result.events.filter((emitted) => emitted.contract === contract)) {
      const declarations = declarationsOf(event, declared);
      if (declarations.length === 0 || record.isBroken(rule, name)) continue;
      record.held(rule, name, 'they fit');
      if (declarations.some((declaration) => fitsDeclaration(event, declaration))) continue;
      const { after, result } = await shortest(
        opening,
        played.before.story,
        played,
        async (scene) => {
          const again = await scene.play(played.call, played.byStranger);
          return again?.result.events.length === played.result.events.length ? again : undefined;
        },
      );
      const [topics, data] = [{ kind: 'vec' as const, items: event.topics }, event.data].map(
        (value) => describeValue(value, opening.world.names),
      );
      const expected = declarations.map(describeDeclaration).join(', or ');
      record.broke({
        rule,
        name,
        subject: 'the event',
        expected,
        actual: `${topics ?? ''} with ${data ?? ''}`,
        scene: after,
        claim: without(result.events[played.result.events.indexOf(event)] ?? event),
      });
    }
  }
}
