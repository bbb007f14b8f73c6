// No vector of a standard calls a team's own function, so each check gets a short search of its own.
import type { Setup } from '../execute/world.js';
import type { Truth } from '../expr/judgement.js';
import type { OwnCheck } from '../model/own-check.js';
import { unknown } from '../model/reading.js';
import { decide } from '../properties/judge.js';
import type { Arrange } from './arrangement.js';
import { ownMethodsOf } from './explore/callable.js';
import { SearchSpace } from './explore/search-space.js';
import type { GatePolicy } from './explore/walk.js';
import { Walker } from './explore/walker.js';
import type { Header, Judged } from './judged.js';

const CALLS_PER_CHECK = 400;
/** An invariant is about every function, and takes longer sequences to break. */
const CALLS_PER_INVARIANT = 1000;

export function headerOfCheck({
  id,
  summary,
  tier,
  function: name = 'every function',
}: OwnCheck): Header {
  return { id, title: summary, method: name, tier, depends_on: [] };
}

/** Its seed is fixed, so the same wasm gets the same verdict, alone or among other checks. */
export async function runOwnCheck(
  check: OwnCheck,
  whole: Setup,
  arrange: Arrange,
): Promise<{ judged: Judged; warnings: string[] }> {
  const header = headerOfCheck(check);
  const setup = { ...whole, profile: { ...whole.profile, checks: [check] } };
  const found = new AbortController();
  // Waivers and tiers are for the run to settle.
  const policy: GatePolicy = { failOn: 'interop', waivers: [] };
  const space = await SearchSpace.of(setup, arrange, policy);
  const walker = new Walker(setup, space, [ownMethodsOf(setup)], {
    ...policy,
    seed: 1,
    calls: check.function === undefined ? CALLS_PER_INVARIANT : CALLS_PER_CHECK,
    signal: found.signal,
    onDiscovery: () => Promise.resolve(found.abort()),
  });
  await walker.run();

  const {
    discoveries: [discovery],
    coverage,
    reasons,
    calls,
  } = walker;
  if (discovery) {
    const { judged } = discovery;
    const checks = judged.checks.filter(({ rule }) => rule === check.id);
    return { judged: { ...judged, ...header, method: judged.method, checks }, warnings: [] };
  }
  const [doubt] = [
    ...(walker.undecided > 0 ? reasons : []),
    coverage.gapOf(check) ?? [],
    ...space.obstacles,
  ].flat();
  if (doubt !== undefined) {
    const holds = unknown('undecided', doubt);
    return { judged: entryOf(check, holds, doubt), warnings: [] };
  }
  const held = `held in ${coverage.countOf(check.id)} of ${calls} generated calls, and applied to no other`;
  return { judged: entryOf(check, true, held), warnings: coverage.caveatsOf(check) };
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
