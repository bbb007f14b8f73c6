import type { Scene, Step } from '../safety/scene.js';

/** Without each step that is refused, or after which `isKept` does not hold. */
export async function replayed(
  start: Scene,
  story: readonly Step[],
  isKept?: (scene: Scene) => Promise<boolean>,
): Promise<Scene> {
  let scene = start;
  for (const step of story) {
    const next = await scene.replay([step]);
    if (next && (!isKept || (await isKept(next)))) scene = next;
  }
  return scene;
}
