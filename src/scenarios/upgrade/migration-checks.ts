// A migration is closed to strangers, and harmless when it is run again.
import { describeKey } from '../../ledger/embedded/storage.js';
import { listOf } from '../../model/wording.js';
import { migrationCalls } from '../../setup/upgrade.js';
import { distinct, namedIn, replacing } from '../safety/calls.js';
import type { Reach } from '../safety/reach.js';
import { faultIn, type SafetyRecord } from '../safety/record.js';
import { callsIn, updatesTheCode } from '../safety/scene.js';
import { changesBetween } from './contents.js';
import { shortest, shown } from '../safety/story.js';
import { byAnswer, differencesAmong } from './differences.js';
import { evidenceOf } from './evidence.js';
import { HOW_TO_MIGRATE } from './migration-doubt.js';
import type { Migration } from './migration.js';
import type { Question } from './questions.js';
import { describeUpgrade } from './story.js';
import { stepOf, type Upgrader, type Versions } from './upgrader.js';

export async function judgeMigration(
  { upgrader, unreached }: Migration,
  [young, versions]: [Versions, Versions],
  reach: Reach,
  questions: readonly Question[],
  record: SafetyRecord,
): Promise<void> {
  for (const [name, refusal] of unreached)
    record.broke({
      rule: 'upgrade-migration-is-closed',
      name,
      subject: `${name} is out of reach`,
      expected: 'a call that can be judged',
      actual: refusal,
      scene: reach.opening,
      doubt: `${refusal}; ${HOW_TO_MIGRATE}`,
    });

  for (const [position, step] of upgrader.path.migrate.entries()) {
    for (const upgraded of [young, versions])
      await judgeStranger(upgrader, position, upgraded, record);
    await judgeSecondRun(upgrader.along({ migrate: [step] }), versions, reach, questions, record);
  }
}

/** Where that step of the migration is due. */
async function judgeStranger(
  upgrader: Upgrader,
  position: number,
  versions: Versions,
  record: SafetyRecord,
): Promise<void> {
  const rule = 'upgrade-migration-is-closed';
  const { migrate } = upgrader.path;
  const { replaced, variables } = versions;
  const { scene } = await upgrader
    .along({ migrate: migrate.slice(0, position) })
    .migrated(replaced, variables);
  const { insiders, stranger } = scene.cast;
  const calls = migrate
    .slice(position, position + 1)
    .flatMap((step) => migrationCalls(scene.world, step, variables));
  for (const call of distinct(
    calls.flatMap((honest) => [honest, replacing(honest, insiders, stranger)]),
  )) {
    record.held(rule, call.name, 'no call of a stranger gets through');
    const played = await scene.playAsStranger(call);
    const changes = played ? changesBetween(scene, played.after) : [];
    // Where it is called for each party, each may sign for its own record.
    const isOwnBusiness =
      calls.length > 1 &&
      namedIn(call).every((party) => party === stranger) &&
      calls.includes(call);
    if (!played || changes.length === 0 || (isOwnBusiness && played.signers.length > 0)) continue;
    const steps = versions.steps.filter((step) => 'wait' in step || step.call.name !== call.name);
    const keys = new Set(changes.map((key) => describeKey(key, scene.world.names)));
    record.broke({
      rule,
      name: call.name,
      subject: `${shown(scene, call)} by a stranger`,
      expected: 'refused',
      actual: 'accepted',
      scene: versions.start,
      shownAt: played.after,
      sequel: [
        ...describeUpgrade({ ...versions, steps }, [played]),
        `storage: it changes ${listOf(keys)}`,
      ],
    });
  }
}

/** At once, and after each honest call: a second run may put back what the first had found. */
async function judgeSecondRun(
  alone: Upgrader,
  versions: Versions,
  { templates, lived }: Reach,
  questions: readonly Question[],
  record: SafetyRecord,
): Promise<void> {
  const rule = 'upgrade-migration-runs-once';
  const name = alone.path.migrate[0]?.call ?? '';
  const { next, variables } = versions;
  let busy = next;
  for (const { call } of callsIn(lived.story)) {
    const played = call.name === name ? undefined : await busy.playIfAccepted(call);
    if (played && !updatesTheCode(played)) busy = played.after;
  }
  const scenes = [next, busy];
  for (const { played, hasEffect } of templates.values()) {
    const side =
      hasEffect && !updatesTheCode(played) ? await busy.playIfAccepted(played.call) : undefined;
    if (side) scenes.push(side.after);
  }
  const others = questions.filter(({ call }) => call.name !== name);
  for (const scene of scenes) {
    const again = await alone.migrated(scene, variables);
    record.held(
      rule,
      name,
      again.refusal ? 'it is refused' : 'it changes no answer and no privilege',
    );
    if (changesBetween(scene, again.scene).length === 0) continue;
    const [[question, difference] = []] = await differencesAmong(others, scene, again.scene);
    if (!question || !difference) continue;
    const found = await shortest(next, scene.story, { scene, again, difference }, async (fewer) => {
      const rerun = await alone.migrated(fewer, variables);
      const shows = await byAnswer(question)(fewer, rerun.scene);
      return shows && { scene: fewer, again: rerun, difference: shows };
    });
    const { lines } = await evidenceOf(found.difference, [
      'before it, the code',
      'after it, the code',
    ]);
    const more = [...found.scene.story, ...found.again.performed.map(stepOf)];
    const sequel = [...describeUpgrade(versions, more), ...lines];
    record.broke({ rule, name, ...faultIn(found.difference), scene: versions.start, sequel });
    return;
  }
}
