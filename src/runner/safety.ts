// The safety profile's part in a run: which of its entries are wanted, and what they covered.
import { safetyOf } from '../corpus/find-profile.js';
import type { Target } from '../execute/target.js';
import type { Profile } from '../model/profile.js';
import { listOf } from '../model/wording.js';
import type { Header } from '../scenarios/judged.js';
import { runSafeguards, safetyHeadersOf, type SafetyRun } from '../scenarios/safety/index.js';
import { LeadJudge } from '../scenarios/safety/lead-judge.js';
import type { FoundSetup } from '../setup/found-setup.js';
import { basisOf, setUpForSafety, type EachFound, type Sources } from './set-up.js';

export interface SafetyPart extends SafetyRun {
  profile: Profile;
  /** The functions that were reached, and whose entries are wanted. */
  covered: string[];
  warnings: string[];
}

/** A Stellar Asset Contract is the host's own code, and has no entries. */
export function safetyHeaders(target: Target, { corpus }: Sources): Header[] {
  return target.kind === 'wasm' && safetyOf(corpus) ? safetyHeadersOf(target) : [];
}

/** `known` is the set-up for it, where the run has one already. */
export async function runSafety(
  found: FoundSetup,
  ids: readonly string[],
  sources: Sources,
  known?: FoundSetup,
): Promise<SafetyPart | undefined> {
  const { target } = (known ?? found).setup;
  const profile = safetyOf(sources.corpus);
  if (!profile || target.kind !== 'wasm' || ids.length === 0) return undefined;
  const own = known ?? (await setUpForSafety(target, profile, sources, found));
  const standIns = own.summary.stand_ins.filter((name) => !found.summary.stand_ins.includes(name));
  // A harm behind one of them is undecided, so a pass does not rest on them.
  const warnings =
    standIns.length === 0
      ? []
      : [`To reach more functions, the safety checks used a stand-in for ${listOf(standIns)}.`];
  const run = await runSafeguards(own, target, profile.safeguards);
  const judged = run.judged.filter(({ id }) => ids.includes(id));
  const covered = run.functions
    .filter(({ name, reached }) => reached && judged.some(({ method }) => method === name))
    .map(({ name }) => name);
  return { ...run, judged, covered, profile, warnings };
}

/** For the calls of a search that no standard describes. */
export function leadJudgeFor(
  all: EachFound,
  sources: Sources,
  forSafety?: FoundSetup,
): LeadJudge | undefined {
  const known = all[0].isForSafety ? all[0] : forSafety;
  const { target } = (known ?? basisOf(all)).setup;
  const profile = safetyOf(sources.corpus);
  if (!profile || target.kind !== 'wasm') return undefined;
  const setUp = async (): Promise<FoundSetup> =>
    known ?? setUpForSafety(target, profile, sources, basisOf(all));
  return new LeadJudge(setUp, target, profile.safeguards);
}
