// Whether a stranger could initialize the contract between its deployment and its deployer's first call.
import { catchRefusal } from '../../../execute/obstacle.js';
import { hasAnInstance } from '../../../execute/target.js';
import { construct } from '../../../setup/deployment.js';
import type { FoundSetup } from '../../../setup/found-setup.js';
import { askedBy, replacing } from '../calls.js';
import type { Reach } from '../reach.js';
import type { SafetyRecord } from '../record.js';
import { Scene } from '../scene.js';
import { describeStep } from '../story.js';

const rule = 'stranger-cannot-initialize-first';

/** Gives who was asked by each of set-up's calls. */
export async function judgeFirstCaller(
  { setup, blank }: FoundSetup,
  { opening }: Reach,
  record: SafetyRecord,
): Promise<Map<string, string[]>> {
  const { cast } = opening;
  const asked = new Map<string, string[]>();
  if (hasAnInstance(setup.target) || setup.plan.after_deploy.length === 0) return asked;
  await catchRefusal(async () => {
    const world = await construct(setup, await blank.fork());
    world.addresses.set('stranger', await world.ledger.createActor('stranger', 'account'));
    for (const step of setup.plan.after_deploy) {
      const scene = new Scene(cast, await world.fork());
      const call = replacing(world.resolve(step), cast.insiders, cast.stranger);
      asked.set(call.name, askedBy(await world.perform(step)));
      // What stays open afterwards is for the other safeguards to judge.
      if (step.on !== undefined || (await opening.isOpenTo(cast.stranger, call))) continue;
      const played = await scene.playAsStranger(call);
      if (!played) {
        record.held(rule, call.name, 'refused');
        continue;
      }
      const sequel = [`right after deployment, ${describeStep(scene, played)}`];
      record.broke({
        rule,
        name: call.name,
        subject: `the first call to ${call.name}`,
        expected: 'refused',
        actual: 'accepted',
        scene: opening,
        shownAt: played.after,
        sequel,
      });
    }
  });
  return asked;
}
