import { Obstacle } from '../../execute/obstacle.js';
import { bindingOf } from '../../execute/plan.js';
import { evaluateInputs } from '../../execute/prepare.js';
import { actorNamed, literal } from '../../model/expression.js';
import { integerOf, VOID } from '../../model/value.js';
import { ADMIN, type Inputs } from '../../model/vector.js';
import { excuseFor } from '../../properties/refusal.js';
import { largestAccepted } from '../../setup/largest.js';
import { obstacleBehind } from '../judge-call.js';
import type { Playback } from './playback.js';

/** The vector's inputs, with the most that the contract accepts in place of one that is a ceiling. */
export async function withLargestInput(playback: Playback): Promise<Inputs> {
  const { world, vector, expectation } = playback;
  const { largest_accepted: name, method } = expectation;
  if (name === undefined) return vector.inputs;
  const binding = bindingOf(method, world.setup);
  const { unit, sample } = world.setup.family.unitsOf(binding);
  const inputsAt = (units: bigint): Inputs => ({ ...vector.inputs, [name]: literal(units * unit) });
  // What is accepted at all is found as the admin, whoever then claims the authority.
  const [claimant] = binding ? method.args : [];
  const authority: Inputs = claimant ? { [claimant.name]: actorNamed(ADMIN) } : {};
  const accepts = async (units: bigint): Promise<boolean> => {
    const prepared = await playback.prepareIfApplicable(method, {
      ...inputsAt(units),
      ...authority,
    });
    if (!prepared) return false;
    const result = await world.ledger.read(prepared.call);
    if (result.kind === 'refused' && excuseFor(result))
      throw obstacleBehind(world, prepared, result);
    return result.kind === 'returned';
  };

  const stated = await evaluateInputs(world, method, vector.inputs, playback.scopeFor(method));
  const ceiling =
    (integerOf(stated[method.args.findIndex((arg) => arg.name === name)] ?? VOID) ?? 0n) / unit;
  if (ceiling < 1n) throw new Obstacle('not_applicable', `there is no such ${name} to try`);
  const units = await largestAccepted({
    ceiling,
    accepts,
    sample: sample && sample / unit,
    known: world.knownLimits,
  });
  if (units !== ceiling) world.keepEmbedded();
  // Where nothing is accepted, the refusal of the least is judged.
  return inputsAt(units ?? 1n);
}
