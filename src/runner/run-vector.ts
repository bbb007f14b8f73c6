import { startingStateOf } from '../fixture/arrange.js';
import { absenceOf } from '../fixture/methods.js';
import { Obstacle, obstacleOf } from '../fixture/obstacle.js';
import { bindingOf, type Recipe } from '../fixture/plan.js';
import { requireSubject } from '../fixture/subject.js';
import type { World } from '../fixture/world.js';
import { judge } from '../judge/judge.js';
import { outcomeOf } from '../judge/outcome.js';
import { needsAfter, needsBefore } from '../judge/probes.js';
import type { Signing } from '../ledger/ledger.js';
import { isSetback } from '../model/errors.js';
import type { Method } from '../model/method.js';
import type { Observation, Snapshot } from '../model/observation.js';
import type { Backend, Check, VectorResult } from '../model/result.js';
import type { Vector } from '../model/vector.js';
import { act, describeInvocation, signingFor } from './act.js';
import { describeStart } from './describe-start.js';
import { takeStep } from './given.js';
import { withLargestInput } from './largest-input.js';
import { observe } from './observe.js';
import { fittedChecks } from './role-checks.js';
import { prepare, type Prepared } from './setting.js';
import { doubtWrittenState } from './written-state.js';

/** A vector's result before the run as a whole settles its verdict. */
export type Judged = Omit<VectorResult, 'verdict'> & { obstacle?: Obstacle['verdict'] };

export interface JudgedCall {
  observation: Observation;
  checks: Check[];
}

/** Brings a ledger to the vector's starting state. It may shift the vector to that ledger. */
export type Arrange = (
  vector: Vector,
  method: Method,
  recipe: Recipe,
) => Promise<{ world: World; vector: Vector }>;

export async function runVector(
  written: Vector,
  recipe: Recipe,
  arrange: Arrange,
): Promise<Judged> {
  const story: string[] = [];
  try {
    const method = methodOf(written, recipe);
    const { world, vector } = await arrange(written, method, recipe);
    story.push(await describeStart(startingStateOf(vector, method, recipe.profile), world));
    for (const step of vector.given ?? []) {
      const taken = await takeStep(world, vector, step);
      if (taken !== undefined) story.push(taken);
    }
    const settled = await withLargestInput(world, vector, method);
    const judged = await judgeCall(world, settled, method, story);
    return judgedOf(vector, recipe, judged, story, world.ledger.backend);
  } catch (error) {
    if (error instanceof Obstacle) return { ...unjudged(written, recipe, error), calls: story };
    if (isSetback(error))
      return unjudged(written, recipe, new Obstacle('undecided', error.message));
    throw error;
  }
}

export function judgedOf(
  vector: Vector,
  recipe: Recipe,
  { observation, checks }: JudgedCall,
  calls: string[],
  backend: Backend,
): Judged {
  const { call } = observation;
  return {
    ...headerOf(vector, recipe),
    outcome: outcomeOf(observation),
    backend,
    calls,
    checks,
    ...(call.kind === 'returned' && { cost: call.cost }),
  };
}

/** Observe, act, observe, judge. */
async function judgeCall(
  world: World,
  vector: Vector,
  method: Method,
  story: string[],
): Promise<JudgedCall> {
  const prepared = await prepare(world, vector, method, vector.inputs);
  const { setting } = prepared;
  const { signing, manner } = await signingFor(world, prepared, story);
  const before = await observe(world, setting, needsBefore(setting), 'before');
  const judged = await actAndJudge(world, prepared, signing, before);
  story.push(describeInvocation(prepared.call, manner, judged.observation.call, setting));
  return judged;
}

export async function actAndJudge(
  world: World,
  prepared: Prepared,
  signing: Signing,
  before: Snapshot,
): Promise<JudgedCall> {
  const { setting } = prepared;
  await requireSubject(world, `before ${prepared.call.name}`);
  const call = await act(world, prepared, signing);
  await requireSubject(world, `after ${prepared.call.name}`);
  const happened = call.kind === 'returned' ? 'success' : 'failure';
  // The host rolls a refused call back.
  const standing = happened === 'failure' ? before : undefined;
  const after = await observe(
    world,
    setting,
    needsAfter(setting, before, happened),
    'after',
    standing,
  );
  const observation = { ...setting, sent: prepared.call, before, call, after };
  const form = bindingOf(setting.method, world.recipe)?.form;
  const checks = fittedChecks(judge(observation), form, setting);
  return { observation, checks: doubtWrittenState(checks, observation, world) };
}

/** The method under test, unless the vector does not apply to this contract. */
function methodOf(vector: Vector, recipe: Recipe): Method {
  const { profile } = recipe;
  const exclusion = profile.excludes.find((item) => item.vector === vector.id);
  if (exclusion)
    throw new Obstacle('not_applicable', `the profile excludes it: ${exclusion.reason}`);
  const find = (id: string): Method => {
    const method = profile.methods.find((item) => item.id === id);
    if (!method) throw new Obstacle('not_applicable', `the profile has no method ${id}`);
    const absence = absenceOf(method, recipe);
    if (absence) throw obstacleOf(absence);
    return method;
  };
  const method = find(vector.method);
  vector.requires?.forEach(find);
  return method;
}

function headerOf(
  { id, title, method, tier = 'spec', fixtures, given = [] }: Vector,
  { profile }: Recipe,
): Pick<Judged, 'id' | 'title' | 'method' | 'tier' | 'depends_on'> {
  const nameOf = (methodId: string): string =>
    profile.methods.find((item) => item.id === methodId)?.name ?? methodId;
  const earlier = [
    ...(fixtures.allowances?.length ? ['approve'] : []),
    ...given.flatMap((step) => ('call' in step ? [nameOf(step.call)] : [])),
  ];
  return { id, title, method: nameOf(method), tier, depends_on: earlier };
}

export function unjudged(
  vector: Vector,
  recipe: Recipe,
  { verdict, message, blockedBy }: Obstacle,
): Judged {
  return {
    ...headerOf(vector, recipe),
    outcome: verdict === 'undecided' ? 'execution_error' : null,
    obstacle: verdict,
    backend: null,
    reason: message,
    ...(blockedBy !== undefined && { blocked_by: blockedBy }),
    calls: [],
    checks: [],
  };
}
