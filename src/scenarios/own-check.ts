// No vector of a standard calls a team's own function, so each check gets a short search of its own.
import { withAnAccountForEachRole } from '../execute/plan.js';
import type { Setup } from '../execute/world.js';
import type { Truth } from '../expr/judgement.js';
import { gettersIn } from '../model/expression.js';
import type { OwnCheck } from '../model/own-check.js';
import { unknown } from '../model/reading.js';
import { decide } from '../properties/judge.js';
import type { FoundSetup } from '../setup/found-setup.js';
import { describePlan } from '../setup/plan-text.js';
import { embeddedArrangement, type Arrange } from './arrangement.js';
import { checkedFunctionsOf } from './explore/callable.js';
import { CheckCoverage } from './explore/check-coverage.js';
import { SearchSpace } from './explore/search-space.js';
import { Search } from './explore/search.js';
import type { GatePolicy } from './explore/walk.js';
import { namesTheAdmin } from './hand-over.js';
import { notSetUp, unjudged, type Header, type Judged } from './judged.js';
import { sideBySide } from './side-by-side.js';

const CALLS_PER_CHECK = 800;
/** An invariant is about every function, and takes longer sequences to break. */
const CALLS_PER_INVARIANT = 2000;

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
  onDone: (id: string) => void,
): Promise<CheckRun[]> {
  const arrange = embeddedArrangement(found);
  return sideBySide(checks, 1, async (check) => {
    if (found.summary.problem !== undefined)
      return { judged: unjudged(headerOfCheck(check), notSetUp()), functions: [], warnings: [] };
    const run = await runOwnCheck(check, found.setup, arrange);
    const other = isFailed(run) ? undefined : await withDistinctRoles(check, found);
    onDone(check.id);
    return other ?? run;
  });
}

function isFailed({ judged }: CheckRun): boolean {
  return judged.checks.some(({ result }) => result === 'failed');
}

/** Where the admin has several roles, asking for the wrong one does not show. Only a failure counts. */
async function withDistinctRoles(
  check: OwnCheck,
  found: FoundSetup,
): Promise<CheckRun | undefined> {
  const { setup } = found;
  const readsItsSigner = check.signers.flatMap(gettersIn).length > 0;
  const plan =
    readsItsSigner && !namesTheAdmin(check, setup) && withAnAccountForEachRole(setup.plan);
  if (!plan) return undefined;
  const varied = { ...setup, plan };
  const run = await runOwnCheck(check, varied, embeddedArrangement({ ...found, setup: varied }));
  const calls = [...describePlan(plan, setup.target), ...run.judged.calls];
  return isFailed(run) ? { ...run, judged: { ...run.judged, calls } } : undefined;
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
  const space = await SearchSpace.of(setup, arrange, checkedFunctionsOf(setup), policy);
  const search = new Search(space, {
    seed: 1,
    calls: check.function === undefined ? CALLS_PER_INVARIANT : CALLS_PER_CHECK,
    stopsAtFirstFinding: true,
    isShort: true,
  });
  await search.run();

  const { discoveries, tally, unconfirmed } = search;
  const coverage = new CheckCoverage(tally);
  const functions = check.function === undefined ? [...tally.accepted] : [check.function];
  const judged = discoveries[0]?.judged;
  if (judged) {
    const checks = judged.checks.filter(({ rule }) => rule === check.id);
    return {
      judged: { ...judged, ...header, method: judged.method, checks },
      functions,
      warnings: [],
    };
  }
  const [undecided] = tally.undecided > 0 ? tally.reasons : space.obstacles;
  const mismatch =
    unconfirmed.size > 0 ? "it was broken on the search's copy of the wasm alone" : undefined;
  const doubt = undecided ?? mismatch ?? coverage.gapOf(check);
  if (doubt !== undefined)
    return {
      judged: entryOf(check, unknown('undecided', doubt), doubt),
      functions: [],
      warnings: [],
    };
  const held = `held in ${coverage.countOf(check.id)} of ${tally.calls} generated calls, and applied to no other`;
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
