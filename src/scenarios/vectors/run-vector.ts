import { absenceOf, ownMethod } from '../../execute/methods.js';
import { Obstacle, obstacleOf } from '../../execute/obstacle.js';
import { WorldView } from '../../execute/view.js';
import { profileVocabulary } from '../../execute/vocabulary.js';
import type { Setup } from '../../execute/world.js';
import { scopeBefore } from '../../expr/scope.js';
import { isSetback } from '../../model/errors.js';
import type { Method } from '../../model/method.js';
import type { Inputs, Vector } from '../../model/vector.js';
import { expectationOf } from '../../properties/expectation.js';
import { describeStart } from '../../setup/arrange.js';
import type { Arrange } from '../arrangement.js';
import {
  describeCallResult,
  judgeCall,
  methodCallOf,
  ownProperties,
  standardProperty,
  type JudgedCall,
} from '../judge-call.js';
import { judgedOf, unjudged, type Header, type Judged } from '../judged.js';
import { takeStep } from './given.js';
import { withLargestInput } from './largest-input.js';
import { shifted } from './ledger-numbers.js';
import { Playback } from './playback.js';
import { signingFor } from './signing.js';

/** Arrange, take the given steps, make the call, and judge it. */
export async function runVector(written: Vector, setup: Setup, arrange: Arrange): Promise<Judged> {
  const header = headerOf(written, setup);
  const story: string[] = [];
  try {
    const method = methodOf(written, setup);
    const { world, start } = await arrange(
      written.fixtures,
      setup,
      expectationOf(written, method, setup.profile),
    );
    const vector = shifted(written, setup, start.sequence);
    const playback = new Playback(
      world,
      vector,
      expectationOf(vector, method, setup.profile),
      story,
    );
    story.push(await describeStart(start, world));
    for (const given of vector.given) {
      const taken = await takeStep(playback, given);
      if (taken !== undefined) story.push(taken);
    }
    const judged = await makeTheCall(playback, await withLargestInput(playback));
    return judgedOf(header, playback.expectation, judged, story, world.ledger.backend);
  } catch (error) {
    if (error instanceof Obstacle) return { ...unjudged(header, error), calls: story };
    if (isSetback(error)) return unjudged(header, new Obstacle('undecided', error.message));
    throw error;
  }
}

async function makeTheCall(playback: Playback, inputs: Inputs): Promise<JudgedCall> {
  const { world, vector, expectation, story } = playback;
  const prepared = await playback.prepare(expectation.method, inputs);
  const { signing, manner } = await signingFor(playback, prepared, inputs);
  const before = new WorldView(world);
  const scope = scopeBefore(profileVocabulary(world, vector.fixtures.actors), before);
  const properties = [
    await standardProperty(
      world,
      methodCallOf(world, prepared, scope),
      expectation,
      playback.variables,
    ),
    ...(await ownProperties(world, world.setup.profile.checks, prepared.call, before)),
  ];
  const judged = await judgeCall(world, { ...prepared, signing }, expectation, properties, before);
  story.push(describeCallResult(world, prepared.call, manner, judged.transition.result));
  return judged;
}

/** The method under test, unless the vector does not apply to this contract. */
function methodOf(vector: Vector, setup: Setup): Method {
  const { profile, target } = setup;
  const exclusion = profile.excludes.find((item) => item.vector === vector.id);
  if (exclusion)
    throw new Obstacle('not_applicable', `the profile excludes it: ${exclusion.reason}`);
  const find = (id: string): Method => {
    const method = profile.methods.find((item) => item.id === id);
    if (!method) throw new Obstacle('not_applicable', `the profile has no method ${id}`);
    const absence = absenceOf(method, setup);
    if (absence) throw obstacleOf(absence);
    return method;
  };
  const declared = vector.isFunction && target.interface.functions.get(vector.method);
  const method = declared ? ownMethod(declared, target) : find(vector.method);
  vector.requires.forEach(find);
  return method;
}

export function headerOf(
  { id, title, method, isFunction, tier, fixtures, given }: Vector,
  { profile, family }: Setup,
): Header {
  const nameOf = (methodId: string): string =>
    profile.methods.find((item) => item.id === methodId)?.name ?? methodId;
  const earlier = [
    ...new Set(family.callsBehind(fixtures)),
    ...given.flatMap((item) => ('call' in item ? [nameOf(item.call)] : [])),
  ];
  return { id, title, method: isFunction ? method : nameOf(method), tier, depends_on: earlier };
}
