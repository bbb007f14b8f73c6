// The reasons for which a node cannot take a wasm, however often it is asked.
import type { Wasm } from '../../contract/wasm.js';
import { describeHostError, type HostError } from '../../model/call.js';
import type { NetworkSettings } from '../network.js';
import { NodeError } from './transport.js';

const RAISE_LIMITS = 'Optimize it, start quickstart with LIMITS=unlimited';

export class WasmRefusal extends NodeError {
  constructor(
    readonly fact: string,
    remedy: string,
  ) {
    super(`${fact}. ${remedy}, or use the embedded backend.`);
  }
}

export function requireFit(
  { wasm, protocol }: { wasm: Wasm; protocol: number },
  nodeProtocol: number,
  { maxWasmBytes }: NetworkSettings,
): void {
  if (protocol > nodeProtocol) {
    throw new WasmRefusal(
      `${wasm.name} is built for protocol ${protocol}, and the node runs protocol ${nodeProtocol}`,
      `Start a quickstart image that has it with PROTOCOL_VERSION=${protocol} (in the reusable workflow, "image" and "protocol-version")`,
    );
  }
  if (wasm.bytes.length > maxWasmBytes) {
    throw new WasmRefusal(
      `${wasm.name} has ${wasm.bytes.length} bytes, and the node takes at most ${maxWasmBytes}`,
      RAISE_LIMITS,
    );
  }
}

/** For an upload that failed its simulation. Any other error may be the node's passing fault. */
export function refusalOfUpload(
  { name, bytes }: Wasm,
  error: HostError,
  { maxInstructions, maxMemoryBytes }: NetworkSettings,
): NodeError {
  const said = describeHostError(error);
  if (error.type === 'Budget') {
    return new WasmRefusal(
      `Uploading the ${bytes.length} bytes of ${name} takes more than the ${maxInstructions} instructions or ${maxMemoryBytes} bytes of memory that the node allows a transaction`,
      RAISE_LIMITS,
    );
  }
  return error.type === 'WasmVm'
    ? new WasmRefusal(`The node refuses ${name}, with ${said}`, 'Start a newer quickstart image')
    : new NodeError(`The node could not upload ${name}: ${said}.`);
}

/** For an upload whose transaction is past one of the network's limits. */
export function oversizedUpload({ name }: Wasm, reason: string): WasmRefusal {
  return new WasmRefusal(`Uploading ${name} is past the node's limits (${reason})`, RAISE_LIMITS);
}
