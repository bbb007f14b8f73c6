import { unknown, type Observation, type Unknown } from '../model/observation.js';

/** Where a stand-in was consulted, the real collaborator might have answered otherwise. */
export function standInDoubt({ call, standIns, names }: Observation): Unknown | undefined {
  const consulted = call.innerCalls.find(({ contract }) => standIns.has(contract));
  return (
    consulted &&
    unknown(
      'undecided',
      `the stand-in ${names.get(consulted.contract) ?? ''} was asked ${consulted.name} about this call, and the real ` +
        'contract may answer otherwise; give its `wasm` under `collaborators:` in estamora.yaml',
    )
  );
}
