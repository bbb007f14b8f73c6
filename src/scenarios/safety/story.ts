import type { Call } from '../../model/call.js';
import { unchanged } from '../../model/claim.js';
import { describeCall } from '../../model/value.js';
import { listOf } from '../../model/wording.js';
import { holdingCall, type Movement } from './holdings.js';
import { namedIn } from './calls.js';
import type { Fault } from './record.js';
import { callsIn, LEDGERS_PER_DAY, type Scene, type Step } from './scene.js';

export function nameOf({ world }: Scene, party: string): string {
  return world.names.get(party) ?? party;
}

export function shown(scene: Scene, { contract, name, args }: Call): string {
  const { foreignCode, target } = scene.cast;
  const on = contract === scene.cast.contract ? '' : `${nameOf(scene, contract)}.`;
  return describeCall(`${on}${name}`, args, scene.world.names)
    .replaceAll(`0x${foreignCode ?? '-'}`, "the stranger's code")
    .replaceAll(`0x${target.subject.sha256}`, 'its own code');
}

export function describeSigners(scene: Scene, signers: readonly string[]): string {
  return signers.length === 0 ? 'nobody' : listOf(signers.map((signer) => nameOf(scene, signer)));
}

export function describeStep(scene: Scene, step: Step): string {
  if ('wait' in step) {
    const days = step.wait / LEDGERS_PER_DAY;
    return Number.isInteger(days) ? `${days} days pass` : `${step.wait} ledgers pass`;
  }
  return `${shown(scene, step.call)}, signed by ${describeSigners(scene, step.signers)}: accepted`;
}

/** Drops every step without which `shows` still finds something, halves first. */
export async function shortest<Found>(
  opening: Scene,
  story: readonly Step[],
  found: Found,
  shows: (scene: Scene) => Promise<Found | undefined>,
): Promise<Found> {
  let kept = { story, found };
  for (let size = story.length; size >= 1; size = size === 1 ? 0 : Math.ceil(size / 2)) {
    for (let start = 0; start < kept.story.length;) {
      const fewer = kept.story.toSpliced(start, size);
      const scene = await opening.replay(fewer);
      const again = scene && (await shows(scene));
      if (again) kept = { story: fewer, found: again };
      else start += size;
    }
  }
  // A step may have been needed only by one that has gone since.
  return kept.story.length < story.length
    ? shortest(opening, kept.story, kept.found, shows)
    : found;
}

/** Why a breach may not stand, where one of these calls consulted a stand-in. */
export function standInDoubt(scene: Scene, innerCalls: readonly Call[]): string | undefined {
  const { standIns, anyContract, insiders } = scene.cast;
  // Anyone can deploy a contract that agrees to everything, but no admin would appoint one.
  const isTrusted = callsIn(scene.story).some(
    ({ call, signers }) =>
      signers.some((signer) => insiders.includes(signer)) && namedIn(call).includes(anyContract),
  );
  const consulted = innerCalls.find(
    ({ contract }) => standIns.includes(contract) || (isTrusted && contract === anyContract),
  );
  return (
    consulted &&
    `the stand-in ${nameOf(scene, consulted.contract)} was asked ${consulted.name} about this call, and the real ` +
      'contract may answer otherwise; give its `wasm` under `collaborators:` in estamora.yaml'
  );
}

export function describeMovement(scene: Scene, { token, party, before, after }: Movement): Fault {
  const on = token === scene.cast.contract ? '' : `${nameOf(scene, token)}.`;
  return {
    subject: `${on}balance(${nameOf(scene, party)})`,
    expected: 'unchanged',
    actual: `${before} -> ${after}`,
    claim: unchanged(holdingCall(scene.cast, party, token)),
  };
}
