import { largestAccepted } from '../fixture/largest.js';
import { Obstacle } from '../fixture/obstacle.js';
import { ADMIN, bindingOf } from '../fixture/plan.js';
import type { World } from '../fixture/world.js';
import { excuseFor } from '../judge/refusal.js';
import type { Expression } from '../model/expression.js';
import type { Method } from '../model/method.js';
import { integerOf, VOID } from '../model/value.js';
import type { Vector } from '../model/vector.js';
import { accepted } from './act.js';
import { prepareIfApplicable, settingOf } from './setting.js';

/** The vector, with the most that the contract accepts in place of an input that is a ceiling. */
export async function withLargestInput(
  world: World,
  vector: Vector,
  method: Method,
): Promise<Vector> {
  const { largest_accepted: name } = vector;
  if (name === undefined) return vector;
  const binding = bindingOf(method, world.recipe);
  const { unit = 1n, sample } = binding ?? {};
  const inputsAt = (units: bigint): Record<string, Expression> => ({
    ...vector.inputs,
    [name]: { kind: 'literal', value: String(units * unit) },
  });
  // What is accepted at all is found as the admin, whoever then claims the authority.
  const [claimant] = binding ? method.args : [];
  const authority: Record<string, Expression> = claimant
    ? { [claimant.name]: { kind: 'actor', ref: ADMIN } }
    : {};
  const accepts = async (units: bigint): Promise<boolean> => {
    const prepared = await prepareIfApplicable(world, vector, method, {
      ...inputsAt(units),
      ...authority,
    });
    if (!prepared) return false;
    const result = await world.ledger.read(prepared.call);
    if (result.kind === 'refused' && excuseFor(result))
      accepted(world, result, prepared.call, prepared.setting);
    return result.kind === 'returned';
  };

  const { inputs } = await settingOf(world, vector, method, vector.inputs);
  const ceiling = (integerOf(inputs.get(name) ?? VOID) ?? 0n) / unit;
  if (ceiling < 1n) throw new Obstacle('not_applicable', `there is no such ${name} to try`);
  const units = await largestAccepted({
    ceiling,
    accepts,
    sample: sample && sample / unit,
    known: world.books.limits,
  });
  if (units !== ceiling) world.keepEmbedded();
  // Where nothing is accepted, the refusal of the least is judged.
  return { ...vector, inputs: inputsAt(units ?? 1n) };
}
