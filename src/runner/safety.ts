// The safety profile's part in a run: which set-up it takes, and which of its entries are wanted.
import { safetyOf, standardOf } from '../corpus/find-profile.js';
import type { Corpus, LoadedConfig } from '../corpus/index.js';
import { withAnAccountForEachRole } from '../execute/plan.js';
import type { Target } from '../execute/target.js';
import { findGeneralSetup, findSetup } from '../families/index.js';
import type { Profile } from '../model/profile.js';
import { listOf } from '../model/wording.js';
import { plainlyImplements } from '../properties/interface.js';
import type { Header } from '../scenarios/judged.js';
import { headersOf, runSafeguards, type SafetyRun } from '../scenarios/safety/index.js';
import type { FoundSetup } from '../setup/found-setup.js';

export interface Sources {
  corpus: Corpus;
  config?: LoadedConfig;
}

export interface SafetyPart extends SafetyRun {
  profile: Profile;
  /** The functions that were reached, and whose entries are wanted. */
  covered: string[];
  warnings: string[];
}

/** A Stellar Asset Contract is the host's own code, and has no entries. */
export function safetyHeaders(target: Target, { corpus }: Sources): Header[] {
  return target.kind === 'wasm' && safetyOf(corpus) ? headersOf(target.interface) : [];
}

/** A token's where the contract is one, so that holders have balances to lose. */
export async function setUpForSafety(
  target: Target,
  safety: Profile,
  { corpus, config }: Sources,
  known?: FoundSetup,
): Promise<FoundSetup> {
  const standard = standardOf(corpus);
  const fits = (profile: Profile): boolean =>
    profile.methods.length > 0 && plainlyImplements(target.interface, profile);
  const profile = [known?.setup.profile, standard].find((item) => item && fits(item));
  if (!profile) return findGeneralSetup(target, safety, config);
  const isSound = ({ summary }: FoundSetup): boolean => summary.problem === undefined;
  const asToken = async (): Promise<FoundSetup> =>
    known?.setup.profile === profile ? known : findSetup(target, profile, config);
  const own = callsOthers(target) && !known ? undefined : await asToken();
  if (own && isSound(own) && !callsOthers(target) && !withAnAccountForEachRole(own.setup.plan))
    return own;
  const general = await findGeneralSetup(target, safety, config);
  const funded = isSound(general) && (await findSetup(target, profile, asConfig(general, config)));
  if (funded && isSound(funded)) return funded;
  const plain = own ?? (await asToken());
  return isSound(plain) ? plain : general;
}

/** A standard's set-up stops once the standard's calls work, with the admin in every other place. */
function callsOthers(target: Target): boolean {
  return target.kind === 'wasm' && !target.deployed && target.callsOthers;
}

function asConfig({ setup: { plan } }: FoundSetup, loaded?: LoadedConfig): LoadedConfig {
  const { collaborators, accounts, constructor_args, after_deploy } = plan;
  // The search for a date at which it opens is left to the standard's own set-up.
  const config = {
    opens: {},
    ...loaded?.config,
    collaborators,
    accounts,
    constructor_args,
    after_deploy,
  };
  return {
    file: '',
    digest: '',
    locate: () => ({ file: '', line: 1, column: 1, length: 0, sourceLine: '' }),
    ...loaded,
    config,
  };
}

export async function runSafety(
  found: FoundSetup,
  ids: readonly string[],
  sources: Sources,
  isAlone: boolean,
): Promise<SafetyPart | undefined> {
  const { target } = found.setup;
  const profile = safetyOf(sources.corpus);
  if (!profile || target.kind !== 'wasm' || ids.length === 0) return undefined;
  const own = isAlone ? found : await setUpForSafety(target, profile, sources, found);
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
