// An upgrade or a migration may take a pause, under which both versions would refuse every call alike.
import type { Call } from '../../model/call.js';
import { isASwitch } from '../safety/mentions.js';
import type { Step } from '../safety/scene.js';
import type { Question } from './questions.js';
import type { Versions } from './upgrader.js';

/** The privileged call that lets through again what the upgrade's own steps have stopped. */
export async function findReopening(
  { start, old }: Versions,
  questions: readonly Question[],
): Promise<Step[]> {
  const honest = questions.filter(({ original }) => !original);
  const stopped: Call[] = [];
  for (const { call, kind } of honest)
    if (kind === 'ordinary' && !(await old.accepts(call)) && (await start.accepts(call)))
      stopped.push(call);
  for (const { call, kind } of stopped.length > 0 ? honest : []) {
    const played = kind === 'privileged' ? await old.playIfAccepted(call) : undefined;
    if (!played || !isASwitch(played)) continue;
    for (const other of stopped)
      if (await played.after.accepts(other)) return played.after.story.slice(-1);
  }
  return [];
}
