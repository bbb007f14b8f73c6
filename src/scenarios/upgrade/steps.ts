// Finds how the old code replaces itself: the fewest calls and waits that end in the new code.
import { argumentOf } from '../../contract/coerce.js';
import type { UpgradePath } from '../../execute/plan.js';
import type { WasmTarget } from '../../execute/target.js';
import type { Call } from '../../model/call.js';
import type { ContractCall } from '../../model/config.js';
import { ADMIN } from '../../model/vector.js';
import { NEW_HASH, NEW_WASM } from '../../setup/upgrade.js';
import { withScalars } from '../safety/calls.js';
import type { Reach } from '../safety/reach.js';
import { updatesTheCode, type Scene, type Step } from '../safety/scene.js';
import { shortest } from '../safety/story.js';
import { codeOf } from '../../ledger/embedded/instance-code.js';

interface Lead {
  story: readonly Step[];
  call: Call;
}

export async function findSteps(
  reach: Reach,
  next: WasmTarget,
): Promise<UpgradePath['steps'] | undefined> {
  const opening = await reach.opening.withEntries([]);
  await opening.ledger.upload(next.wasm);
  const found: (readonly Step[])[] = [];
  for (const { story, call } of leadsIn(reach, next)) {
    const upgraded = async (scene: Scene): Promise<readonly Step[] | undefined> => {
      const played = await scene.play(call);
      const code =
        played && updatesTheCode(played) && (await codeOf(played.after.ledger, call.contract));
      return code === next.wasm.sha256 ? played?.after.story : undefined;
    };
    let scene = opening;
    // The search upgraded the contract to its own code on the way, which here would be too early.
    for (const step of story)
      if ('wait' in step || step.call.name !== call.name)
        scene = (await scene.replay([step])) ?? scene;
    const whole = await upgraded(scene);
    if (whole) found.push(await shortest(opening, scene.story, whole, upgraded));
  }
  const [fewest] = found.sort((a, b) => a.length - b.length);
  return fewest?.map((step) => ('wait' in step ? step : asWritten(step.call, opening, next)));
}

/** Each call that replaced the code, with the new code wherever the search had named another. */
function leadsIn({ opening, lived, templates, guessers }: Reach, { wasm }: WasmTarget): Lead[] {
  const { target, anyCode } = opening.cast;
  const withBytes = (call: Call, change: (hex: string) => string): Call =>
    withScalars(call, (scalar) =>
      scalar.kind === 'bytes' ? { ...scalar, value: change(scalar.value) } : scalar,
    );
  const toNew = (call: Call): Call =>
    withBytes(call, (hex) => (hex === target.wasm.sha256 || hex === anyCode ? wasm.sha256 : hex));
  const byHash = [...templates.values()]
    .filter(({ played }) => updatesTheCode(played))
    .map(({ played: { before, call } }) => ({
      story: before.story.map((step) =>
        'wait' in step ? step : { ...step, call: toNew(step.call) },
      ),
      call: toNew(call),
    }));
  // No guess is a whole wasm, so a function that uploads what it is given was never reached.
  const byUpload = [...guessers.values()].flatMap(({ declared, furthest }) =>
    target.uploadsCode && furthest && !templates.has(declared.name)
      ? {
          story: lived.story,
          call: withBytes(furthest.draft.call, () => wasm.bytes.toString('hex')),
        }
      : [],
  );
  return [...byHash, ...byUpload];
}

/** As a config has it, so that it can be made on any ledger. */
export function asWritten(call: Call, { world, cast }: Scene, { wasm }: WasmTarget): ContractCall {
  const names = new Map([
    ...[...world.collaborators].map(([name, place]): [string, string] => [place, `$${name}`]),
    [world.addressOf(ADMIN), `$${ADMIN}`],
    [cast.contract, '$self'],
  ]);
  const codes = new Map([
    [wasm.sha256, NEW_HASH],
    [wasm.bytes.toString('hex'), NEW_WASM],
  ]);
  const { args } = withScalars(call, (scalar) =>
    scalar.kind === 'bytes'
      ? { ...scalar, value: codes.get(scalar.value) ?? scalar.value }
      : scalar,
  );
  const parameters = cast.target.interface.functions.get(call.name)?.args ?? [];
  return {
    call: call.name,
    args: Object.fromEntries(
      args.map((arg, i) => [parameters[i]?.name ?? '', argumentOf(arg, names)]),
    ),
  };
}
