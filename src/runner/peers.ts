// The contracts of a workspace that another takes as its collaborators.
import { readWasm } from '../contract/wasm.js';
import { displayPath } from '../corpus/diagnostic.js';
import { findProfile, safetyOf, standardOf } from '../corpus/find-profile.js';
import { standInsIn, standInsOf } from '../execute/plan.js';
import { wasmTarget } from '../execute/target.js';
import type { Setup } from '../execute/world.js';
import { findGeneralSetup, findSetup } from '../families/index.js';
import { peersIn, type Collaborator } from '../model/config.js';
import { ExecutionError } from '../model/errors.js';
import { plainlyImplements } from '../properties/interface.js';
import type { Sources } from './set-up.js';

/** As its own section says. A token's set-up also knows how to fund a party. */
async function setUpPeer(name: string, wasm: string, given: Sources): Promise<Setup> {
  const { corpus, config } = await withPeers(given);
  const target = await wasmTarget(readWasm(displayPath(wasm, '.')));
  const standard = standardOf(corpus);
  const asToken =
    standard && plainlyImplements(target.interface, standard)
      ? await findSetup(target, standard, config)
      : undefined;
  const { setup, summary } =
    asToken && asToken.summary.problem === undefined
      ? asToken
      : await findGeneralSetup(target, safetyOf(corpus) ?? findProfile(corpus), config);
  if (summary.problem === undefined) return { ...setup, section: name };
  throw new ExecutionError(
    `The collaborator ${name} could not be set up. What follows belongs in its section.\n${summary.problem}`,
  );
}

/** With the set-up of each, and with what the plan has to know of them. */
export async function withPeers<Given extends Sources>(sources: Given): Promise<Given> {
  const { corpus, config: loaded } = sources;
  if (!loaded?.peers?.size) return sources;
  const setups = new Map<string, Setup>();
  for (const [name, { wasm, config }] of loaded.peers)
    setups.set(name, await setUpPeer(name, wasm, { corpus, config }));

  const collaborators: Record<string, Collaborator> = { ...loaded.config.collaborators };
  for (const [name, contract] of peersIn(loaded.config)) {
    const { plan } = setups.get(contract) ?? {};
    const found = plan && {
      isToken: plan.fund !== undefined,
      standIns: standInsOf(plan),
      ours: standInsIn(plan),
    };
    collaborators[name] = { contract, found };
  }
  // There is one clock, so it is the contract under test that waits for them to open.
  const opens = [loaded.config, ...[...setups.values()].map(({ plan }) => plan)]
    .map((one) => one.opens)
    .find(Boolean);
  const config = { ...loaded.config, collaborators, ...(opens && { opens }) };
  return { ...sources, config: { ...loaded, config, setups } };
}
