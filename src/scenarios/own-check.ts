// No vector of a standard calls a team's own function, so each check gets a short search of its own.
import type { Setup } from '../execute/world.js';
import type { Truth } from '../expr/judgement.js';
import type { OwnCheck } from '../model/own-check.js';
import { unknown } from '../model/reading.js';
import { decide } from '../properties/judge.js';
import type { FoundSetup } from '../setup/found-setup.js';
import { embeddedArrangement, type Arrange } from './arrangement.js';
import { ownMethodsOf } from './explore/callable.js';
import { SearchSpace } from './explore/search-space.js';
import type { GatePolicy } from './explore/walk.js';
import { Walker } from './explore/walker.js';
import { notSetUp, unjudged, type Header, type Judged } from './judged.js';
import { sideBySide } from './side-by-side.js';

const CALLS_PER_CHECK = 400;
/** An invariant is about every function, and takes longer sequences to break. */
const CALLS_PER_INVARIANT = 1000;

export interface CheckRun {
  judged: Judged;
  /** Those whose calls it judged. */
  functions: string[];
  warnings: string[];
}

/** Generated calls are always made on the embedded host. */
export function runOwnChecks(
  checks: readonly OwnCheck[],
  found: FoundSetup,
  onDone: () => void,
): Promise<CheckRun[]> {
  const arrange = embeddedArrangement(found);
  return sideBySide(checks, 1, async (check) => {
    if (found.summary.problem !== undefined)
      return { judged: unjudged(headerOfCheck(check), notSetUp()), functions: [], warnings: [] };
    return runOwnCheck(check, found.setup, arrange).finally(onDone);
  });
}

function headerOfCheck({ id, summary, tier, function: name = 'every function' }: OwnCheck): Header {
  return { id, title: summary, method: name, tier, depends_on: [] };
}

/** Its seed is fixed, so the same wasm gets the same verdict, alone or among other checks. */
async function runOwnCheck(check: OwnCheck, whole: Setup, arrange: Arrange): Promise<CheckRun> {
  const header = headerOfCheck(check);
  const setup = { ...whole, profile: { ...whole.profile, checks: [check] } };
  // Waivers and tiers are for the run to settle.
  const policy: GatePolicy = { failOn: 'interop', waivers: [] };
  const space = await SearchSpace.of(setup, arrange, policy);
  const walker = new Walker(setup, space, [ownMethodsOf(setup)], {
    ...policy,
    seed: 1,
    calls: check.function === undefined ? CALLS_PER_INVARIANT : CALLS_PER_CHECK,
    stopsAtFirstFinding: true,
  });
  await walker.run();

  const { discoveries, coverage, reasons, calls } = walker;
  const functions = check.function === undefined ? [...coverage.accepted] : [check.function];
  const judged = discoveries[0]?.judged;
  if (judged) {
    const checks = judged.checks.filter(({ rule }) => rule === check.id);
    return {
      judged: { ...judged, ...header, method: judged.method, checks },
      functions,
      warnings: [],
    };
  }
  const [undecided] = walker.undecided > 0 ? reasons : space.obstacles;
  const doubt = undecided ?? coverage.gapOf(check);
  if (doubt !== undefined)
    return {
      judged: entryOf(check, unknown('undecided', doubt), doubt),
      functions: [],
      warnings: [],
    };
  const held = `held in ${coverage.countOf(check.id)} of ${calls} generated calls, and applied to no other`;
  return { judged: entryOf(check, true, held), functions, warnings: coverage.caveatsOf(check) };
}

function entryOf(check: OwnCheck, holds: Truth, actual: string): Judged {
  const header = headerOfCheck(check);
  const { id: rule, tier, summary: requirement } = check;
  const category = check.function === undefined ? 'invariant' : 'behavior';
  const judgement = {
    holds,
    subject: header.method,
    expected: 'it holds wherever it applies',
    actual,
  };
  return {
    ...header,
    outcome: holds === true ? 'success' : null,
    backend: 'embedded',
    calls: [],
    checks: [decide({ rule, category, tier, requirement }, judgement)],
  };
}
