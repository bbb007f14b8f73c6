// Gives the old code a history, upgrades it, and requires of the new code what the old did.
import { Obstacle } from '../../execute/obstacle.js';
import type { UpgradePath } from '../../execute/plan.js';
import type { WasmTarget } from '../../execute/target.js';
import type { Safeguard } from '../../model/safeguard.js';
import { listOf } from '../../model/wording.js';
import type { FoundSetup } from '../../setup/found-setup.js';
import type { StatedUpgrade } from '../../setup/upgrade-config.js';
import type { Judged } from '../judged.js';
import { isInert } from '../safety/cast.js';
import { entriesOf } from '../safety/entries.js';
import { furthestReach } from '../safety/furthest-reach.js';
import type { Reach } from '../safety/reach.js';
import { SafetyRecord } from '../safety/record.js';
import { Blame } from './blame.js';
import { Comparer } from './compare.js';
import { FreshTwin } from './fresh-twin.js';
import { judgeFunctions, upgradeHeadersOf } from './functions.js';
import { judgeMigration } from './migration-checks.js';
import { inventedIn } from './migration-guesses.js';
import { findMigration } from './migration.js';
import { judgeNextUpgrade } from './next-upgrade.js';
import { findReopening } from './reopening.js';
import { questionsOf } from './questions.js';
import { historyOf, sideStatesOf } from './states.js';
import { findSteps } from './steps.js';
import { judgeNewFunctions } from './new-functions.js';
import { Upgrader, type Versions } from './upgrader.js';

export { upgradeHeadersOf } from './functions.js';

export interface UpgradeRun {
  judged: Judged[];
  path: UpgradePath;
  /** The getters that give something else after it, whether or not that is meant. */
  changedGetters: string[];
  /** The migration's arguments fit the history alone. */
  takesAmounts: boolean;
  /** Functions of both versions, of which the old code accepted no call. */
  notCompared: string[];
}

const HOW_TO_UPGRADE = '`upgrade: { steps: … }` in estamora.yaml says how';

/** Throws an Obstacle where the old code cannot be brought to install the new. */
export async function runUpgrade(
  setUp: FoundSetup,
  old: WasmTarget,
  next: WasmTarget,
  stated: StatedUpgrade,
  safeguards: readonly Safeguard[],
): Promise<UpgradeRun> {
  const [found, reach] = await furthestReach(setUp, old);
  const steps = stated.steps ?? (await findSteps(reach, next));
  if (!steps)
    throw new Obstacle(
      'undecided',
      `no call was found that makes the old code replace itself${unreachedIn(reach)}; ${HOW_TO_UPGRADE}`,
    );
  const unmigrated = new Upgrader(next, { steps, migrate: [] }, stated.holders);
  const history = await historyOf(reach, unmigrated);
  const sides = await sideStatesOf(reach, history, unmigrated);
  const upgraded = async (upgrader: Upgrader): Promise<Versions> => {
    const versions = await upgrader.from(history);
    if (typeof versions !== 'string') return versions;
    throw new Obstacle(
      'undecided',
      `the old code could not be upgraded: ${versions}; ${HOW_TO_UPGRADE}`,
    );
  };

  const record = new SafetyRecord();
  const callable = judgeFunctions(reach, next, record);
  const scenes = [history, ...sides.map(({ scene }) => scene)];
  const all = questionsOf(reach, callable, scenes, stated.holders);
  const migration = await findMigration(reach, await upgraded(unmigrated), all, stated.migrate);
  const { upgrader, guesses } = migration;
  const { migrate } = upgrader.path;
  const questions = all.filter(({ call }) => !migrate.some((step) => step.call === call.name));
  const versions = await upgraded(upgrader);

  // Where no history is needed, a finding's story is the shorter for it.
  const young = await upgrader.from(reach.opening);
  const plainest = typeof young === 'string' || young.refusal ? versions : young;
  const twin = new FreshTwin(found, upgrader);
  const blame = new Blame(record, {
    opening: reach.opening,
    twin,
    guesses,
    questions,
    plainest,
  });

  const comparer = new Comparer(questions, blame, record, await findReopening(versions, questions));
  await comparer.run(versions, sides);

  await judgeMigration(migration, [plainest, versions], reach, questions, record);
  await judgeNextUpgrade([plainest, versions], record);
  await judgeNewFunctions(comparer.states, twin, reach.opening, record);

  const made = [...migrate.map(({ call }) => call), ...reach.setUp.map(({ name }) => name)];
  return {
    judged: entriesOf(upgradeHeadersOf(old, next), record, safeguards, found.summary.steps),
    path: upgrader.path,
    changedGetters: [...callable].filter(
      (name) => typeof record.of(name).get('upgrade-keeps-answers') === 'object',
    ),
    takesAmounts: migrate.some((step) => inventedIn(step).length > 0),
    notCompared: [...callable].filter(
      (name) => !comparer.compared.has(name) && !made.includes(name),
    ),
  };
}

function unreachedIn({ opening, templates, setUp }: Reach): string {
  const names = opening.cast.functions
    .map(({ name }) => name)
    .filter(
      (name) =>
        !templates.has(name) &&
        !isInert(opening.cast, name) &&
        !setUp.some((call) => call.name === name),
    );
  return names.length === 0 ? '' : `: no call to ${listOf(names, 'or')} was accepted`;
}
