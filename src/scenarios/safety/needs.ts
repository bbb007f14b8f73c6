// What functions turn out to need of other contracts, once the search gets further than set-up did.
import { AS_ASKED } from '../../ledger/signing.js';
import type { Call, Refused } from '../../model/call.js';
import type { StandInCollaborator } from '../../model/config.js';
import { address } from '../../model/value.js';
import { lacksCollaborator } from '../../properties/refusal.js';
import { repair } from '../../setup/collaborators.js';
import { standInTarget } from '../../setup/stand-in.js';
import { namedIn, withAddresses } from './calls.js';
import type { Reach } from './reach.js';
import { Scene } from './scene.js';

/** By address. */
type StandIns = Record<string, StandInCollaborator>;

const OF_AN_ASSETS_ADMIN = ['mint', 'clawback', 'set_authorized', 'set_admin'];
const MAX_REPAIRS = 14;
const MAX_FUNCTIONS = 16;

/** Gives the opening itself where nothing is needed. `hints` are the calls that the changes let through. */
export async function withNeedsMet(reach: Reach): Promise<{ scene: Scene; hints: Call[] }> {
  const { opening, templates, guessers } = reach;
  const { collaborators } = opening.world.setup.plan;
  let standIns: StandIns = {};
  for (const [name, place] of opening.world.collaborators) {
    const collaborator = collaborators[name];
    if (collaborator && 'stand_in' in collaborator) standIns[place] = collaborator;
  }
  const hints: Call[] = [];
  const lacking = [...guessers].flatMap(([name, guesser]) =>
    templates.has(name) ? [] : (guesser.lacking ?? []),
  );
  for (const { scene, call, refusal } of opening.cast.target.deployed
    ? []
    : lacking.slice(0, MAX_FUNCTIONS)) {
    const mended = await mend(scene, call, refusal, standIns);
    if (!mended) continue;
    standIns = mended.standIns;
    hints.push(mended.call);
  }
  const scene = hints.length > 0 ? await withStandIns(opening, standIns) : opening;
  return { scene: await administering(scene, reach), hints };
}

async function mend(
  start: Scene,
  refused: Call,
  first: Refused,
  known: StandIns,
): Promise<{ call: Call; standIns: StandIns } | undefined> {
  const { anyContract } = start.cast;
  let [call, refusal, standIns] = [refused, first, known];
  for (let repairs = 0; repairs < MAX_REPAIRS; repairs++) {
    const callee = calleeOf(refusal, call);
    if (callee === undefined) return undefined;
    if (Object.hasOwn(standIns, callee)) {
      const repaired = repair(standIns, refusal, new Map([[callee, callee]]), {})?.[callee];
      const called = refusal.innerCalls.at(-1);
      if (!repaired || !called) return undefined;
      const answer = { [called.name]: { arity: called.args.length, returns: 'void' as const } };
      standIns = {
        ...standIns,
        [callee]: 'stand_in' in repaired ? repaired : { stand_in: answer },
      };
    } else if (lacksCollaborator(refusal) && namedIn(call).includes(callee)) {
      const position = namedIn(call).lastIndexOf(callee);
      call = withAddresses(call, (named, i) => (i === position ? anyContract : named));
      standIns = { [anyContract]: { stand_in: {} }, ...standIns };
    } else return undefined;
    const { result } = await (await withStandIns(start, standIns)).probe(call);
    if (result.kind === 'returned') return { call, standIns };
    refusal = result;
  }
  return undefined;
}

/** A call to an account fails before it is made, so only the message names it. */
function calleeOf({ innerCalls, messages }: Refused, call: Call): string | undefined {
  const isAnAccount = messages.some((message) => message.includes('not a contract address'));
  return isAnAccount
    ? namedIn(call).findLast((named) => named.startsWith('G'))
    : innerCalls.at(-1)?.contract;
}

async function withStandIns(
  { cast, world: base, story }: Scene,
  standIns: StandIns,
): Promise<Scene> {
  const scene = new Scene(cast, await base.fork(), story);
  const context = scene.world.contextFor(cast.target.interface.types);
  for (const [place, standIn] of Object.entries(standIns)) {
    const label = `stand-in ${place} ${JSON.stringify(standIn)}`;
    await scene.ledger.deploy(label, standInTarget(standIn, context).wasm, []);
    scene.ledger.copyInstance(scene.ledger.contractAddress(label), place);
  }
  return scene;
}

/** Where a call needs an asset's admin to sign by itself, the contract is meant to be that admin. */
async function administering(scene: Scene, { templates }: Reach): Promise<Scene> {
  const { cast } = scene;
  const roots = [...templates.values()].flatMap(({ played }) =>
    played.result.asked.flatMap(({ calls }) => calls[0] ?? []),
  );
  const assets = cast.assets.filter((asset) =>
    roots.some(({ contract, name }) => contract === asset && OF_AN_ASSETS_ADMIN.includes(name)),
  );
  if (assets.length === 0) return scene;
  const world = await scene.world.fork();
  for (const contract of assets)
    await world.ledger.invoke(
      { contract, name: 'set_admin', args: [address(cast.contract)] },
      AS_ASKED,
    );
  return new Scene({ ...cast, administered: assets }, world);
}
