// Finds how the old code replaces itself: the fewest calls and waits that end in the new code.
import { argumentOf } from '../../contract/coerce.js';
import type { UpgradePath } from '../../execute/plan.js';
import type { WasmTarget } from '../../execute/target.js';
import { codeOf } from '../../ledger/embedded/instance-code.js';
import type { Call } from '../../model/call.js';
import type { ContractCall } from '../../model/config.js';
import { ADMIN } from '../../model/vector.js';
import { NEW_HASH, NEW_WASM } from '../../setup/upgrade.js';
import { withScalars } from '../safety/calls.js';
import type { Reach } from '../safety/reach.js';
import { updatesTheCode, type Scene, type Step } from '../safety/scene.js';
import { shortest } from '../safety/story.js';
import { leadsIn } from './leads.js';

export async function findSteps(
  reach: Reach,
  next: WasmTarget,
): Promise<UpgradePath['steps'] | undefined> {
  const opening = await reach.opening.withEntries([]);
  await opening.ledger.upload(next.wasm);
  for await (const { scene, call } of leadsIn(reach, opening, next.wasm)) {
    const upgraded = async (from: Scene): Promise<readonly Step[] | undefined> => {
      const { result } = await from.probe(call);
      const played =
        result.kind === 'returned' && updatesTheCode({ result })
          ? await from.play(call)
          : undefined;
      const code = played && (await codeOf(played.after.ledger, call.contract));
      return code === next.wasm.sha256 ? played?.after.story : undefined;
    };
    const whole = await upgraded(scene);
    const fewest = whole && (await shortest(opening, scene.story, whole, upgraded));
    if (fewest)
      return fewest.map((step) => ('wait' in step ? step : asWritten(step.call, opening, next)));
  }
  return undefined;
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
