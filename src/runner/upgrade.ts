// An upgrade's part in a run: the old code's set-up, the comparison, and the instance that the rest judges.
import { safetyOf } from '../corpus/find-profile.js';
import { catchRefusal, Obstacle } from '../execute/obstacle.js';
import { filled, type UpgradePath } from '../execute/plan.js';
import { runningCode } from '../execute/subject.js';
import type { Target, WasmTarget } from '../execute/target.js';
import type { Setup } from '../execute/world.js';
import { ExecutionError, ProfileError, UsageError } from '../model/errors.js';
import type { Profile } from '../model/profile.js';
import type { UpgradeSummary } from '../model/result.js';
import { isAboutAnUpgrade } from '../model/safeguard.js';
import { unjudged, type Header, type Judged } from '../scenarios/judged.js';
import { runUpgrade, upgradeHeadersOf, type UpgradeRun } from '../scenarios/upgrade/index.js';
import { construct } from '../setup/deployment.js';
import type { FoundSetup } from '../setup/found-setup.js';
import { ITSELF, PARTIES } from '../setup/parties.js';
import { describeSteps } from '../setup/plan-text.js';
import { configFor, configForOld, statedUpgrade } from '../setup/upgrade-config.js';
import { ALL_PARTIES, EACH_PARTY, NEW_HASH, NEW_WASM } from '../setup/upgrade.js';
import { basisOf, setUpEach, setUpForSafety, type EachFound, type Sources } from './set-up.js';

export interface UpgradePart {
  summary: UpgradeSummary;
  judged: Judged[];
  /** Absent where the old code could not be upgraded, and nothing more is judged. */
  instance?: {
    found: EachFound;
    forSafety: FoundSetup;
    notCompared: string[];
  };
}

type Profiles = readonly [Profile, ...Profile[]];

export interface PendingUpgrade {
  headers: Header[];
  judge(profiles: Profiles, sources: Sources): Promise<UpgradePart>;
}

export function upgradeOf(old: Target, next: Target): PendingUpgrade {
  if (next.kind !== 'wasm') throw new UsageError('Only a wasm can be an upgrade.');
  return {
    headers: old.kind === 'wasm' ? upgradeHeadersOf(old, next) : [],
    judge: (profiles, sources) => judgeUpgrade(old, next, profiles, sources),
  };
}

async function judgeUpgrade(
  old: Target,
  next: WasmTarget,
  profiles: Profiles,
  { corpus, config }: Sources,
): Promise<UpgradePart> {
  const safety = safetyOf(corpus);
  if (!safety?.safeguards.some(({ id }) => isAboutAnUpgrade(id)))
    throw new ProfileError(
      "The rules for an upgrade are in the profile `safety`, and this corpus lacks them. Copy this release's profiles/safety into it.",
    );
  if (old.kind !== 'wasm' || !old.replacesItsCode)
    return blocked(
      old,
      `the old code cannot upgrade itself: ${old.subject.name} never calls update_current_contract_wasm, so a new version has to be deployed anew`,
    );

  const ofOld = { corpus, config: config && configForOld(old, next, config) };
  const isSafetyAlone = profiles[0] === safety;
  const plain = await setUpEach(profiles, () => old, ofOld);
  const rich = isSafetyAlone ? plain[0] : await setUpForSafety(old, safety, ofOld, basisOf(plain));
  const { problem } = rich.summary;
  if (problem !== undefined) {
    const message = `The old code could not be set up. What follows goes under \`upgrade: { old: … }\`, if it is for that version alone.\n${problem}`;
    if (!rich.isDeployable) throw new ExecutionError(message);
    return blocked(old, message);
  }
  const stated = statedUpgrade(rich.setup, next, config);
  let run: UpgradeRun;
  try {
    run = await runUpgrade(rich, old, next, stated, safety.safeguards);
  } catch (error) {
    if (error instanceof Obstacle) return blocked(old, error.message);
    throw error;
  }

  const ofNew = { corpus, config: config && configFor(next, old, config) };
  const forSafety = successorTo(rich, old, next, run);
  const targets: WasmTarget[] = [];
  for (const one of plain) {
    const usual = successorTo(one, old, next, run);
    const isUsable =
      one !== rich && one.summary.problem === undefined && (await canBeBuilt(usual, one));
    targets.push(isUsable ? usual : forSafety);
  }
  const found = await setUpEach(profiles, (at) => targets[at] ?? forSafety, ofNew);
  const isShared = targets[found.indexOf(basisOf(found))] === forSafety;
  const { steps, migrate } = run.path;
  return {
    summary: {
      from: old.subject,
      steps: describeSteps(steps),
      migration: describeSteps(migrate),
      ...(old.deployed && { holders: { named: stated.holders, added: [...PARTIES, 'stranger'] } }),
    },
    judged: run.judged,
    instance: {
      found,
      forSafety: isSafetyAlone
        ? found[0]
        : await setUpForSafety(forSafety, safety, ofNew, isShared ? basisOf(found) : undefined),
      notCompared: run.notCompared,
    },
  };
}

function blocked({ subject }: Target, reason: string): UpgradePart {
  const header: Header = {
    id: 'upgrade',
    title: 'The old code can be upgraded',
    method: 'upgrade',
    tier: 'safety',
    depends_on: [],
  };
  return {
    summary: { from: subject, steps: [], migration: [] },
    judged: [unjudged(header, new Obstacle('undecided', reason))],
  };
}

function successorTo(
  { setup, summary }: FoundSetup,
  old: WasmTarget,
  next: WasmTarget,
  run: UpgradeRun,
): WasmTarget {
  const { profile, collaborators, plan, roles } = setup;
  const watched = [
    ...profile.methods.filter(({ args }) => args.length > 0).map(({ name }) => name),
    plan.supply,
  ];
  // Otherwise each vector would show again what the comparison has, even where that is waived.
  const keepsFixtures =
    !run.takesAmounts && !run.changedGetters.some((name) => watched.includes(name));
  return {
    ...next,
    deployed: old.deployed,
    predecessor: {
      setup: { target: old, profile, collaborators, plan, roles },
      path: withKnownNames(run.path, setup),
      makesFixtures:
        keepsFixtures &&
        summary.problem === undefined &&
        (plan.fund ?? profile.terms.family) !== undefined,
    },
  };
}

/** A standard's set-up has the admin wherever the safety profile's has another account. */
function withKnownNames({ steps, migrate }: UpgradePath, { plan, target }: Setup): UpgradePath {
  const names = [...Object.keys(plan.collaborators), ...(plan.accounts ?? []), ITSELF].map(
    (name) => `$${name}`,
  );
  const withAdmin = <Part>(part: Part, known: readonly string[]): Part => {
    const unknown = (JSON.stringify(part).match(/\$\w+/g) ?? []).filter(
      (name) => ![...names, NEW_HASH, NEW_WASM, ...known].includes(name),
    );
    return filled(part, Object.fromEntries(unknown.map((name) => [name, '$admin'])));
  };
  const getters = [...target.interface.functions.values()].flatMap(({ name, args }) =>
    args.length === 0 ? `$${name}` : [],
  );
  return {
    steps: withAdmin(steps, []),
    migrate: withAdmin(migrate, [EACH_PARTY, ALL_PARTIES, ...getters]),
  };
}

async function canBeBuilt(target: WasmTarget, { setup, blank }: FoundSetup): Promise<boolean> {
  let code: string | undefined;
  await catchRefusal(
    async () =>
      (code = await runningCode(await construct({ ...setup, target }, await blank.fork()))),
  );
  return code === `sha256:${target.wasm.sha256}`;
}
