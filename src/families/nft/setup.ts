// Finds a deployment of a collection in which a holder can be given a token, and can use it.
import type { LoadedConfig } from '../../corpus/config.js';
import { type Project, type Setup } from '../../execute/world.js';
import type { Profile } from '../../model/profile.js';
import { isInert } from '../../setup/candidates.js';
import type { FoundSetup } from '../../setup/found-setup.js';
import { findDeployment } from '../../setup/general/found-deployment.js';
import { findOthers } from '../shared/other-functions.js';
import { FamilySearch, type Trial } from '../shared/search.js';
import { NFT } from './family.js';
import { findMints, type Mints } from './mints.js';

export async function findNftSetup(project: Project, loaded?: LoadedConfig): Promise<FoundSetup> {
  const base = await findDeployment(project, loaded);
  const search = new FamilySearch(base);
  const plan = { ...base.setup.plan, issue: base.stated.issue };
  let working = await search.tryPlan(plan, findMints);
  // A mint may have to be opened, or holders admitted before they can transfer or burn.
  const flawsOf = (mints?: Mints): number =>
    mints ? mints.issue.unreached.length + mints.refused.length : Infinity;
  const better: Trial<Mints> = async (...args) => {
    const mints = await findMints(...args);
    return flawsOf(mints) < flawsOf(working?.learnt) ? mints : undefined;
  };
  while (flawsOf(working?.learnt) > 0) {
    const other = await search.firstWorking([working?.plan ?? plan], better);
    if (!other) break;
    working = other;
  }
  if (!working)
    return search.failed(
      'found no way to mint a token',
      'issue: { call: mint, args: { to: $actor, token_id: $id } }',
    );
  const { issue, batch, world, refused } = working.learnt;
  const ofBurn = new Map(refused).get('burn');
  if (ofBurn && !isInert(project, 'burn'))
    issue.unreached.push({
      name: 'burn',
      reason: `no holder can burn: ${ofBurn.message}; \`each_actor:\` in estamora.yaml says what must come first`,
    });
  const templates = [...issue.bindings, ...batch.bindings].map(({ template }) => template);
  const other = await findOthers(
    world,
    templates.map(({ call }) => call),
  );
  return search.found({
    plan: { ...working.plan, issue: templates.length > 0 ? templates : undefined },
    ...(ofBurn && { profile: withoutBurns(world.setup) }),
    family: NFT,
    roles: { issue, batch, other },
  });
}

/** No standard demands a burn. One that set-up cannot call is not judged, and says so unless it does nothing. */
function withoutBurns({ profile }: Setup): Profile {
  const methods = profile.methods.map((method) =>
    method.name.startsWith('burn') ? { ...method, misfit: 'holders cannot call it' } : method,
  );
  return { ...profile, methods };
}
