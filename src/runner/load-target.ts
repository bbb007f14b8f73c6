import { readWasm } from '../contract/wasm.js';
import { assetTarget, wasmTarget, type Target } from '../execute/target.js';
import type { NodeOptions } from '../ledger/rpc/transport.js';

export type TargetRequest =
  | { kind: 'wasm'; path: string }
  | { kind: 'asset'; asset: string }
  | { kind: 'contract'; id: string; node: NodeOptions };

export async function loadTarget(request: TargetRequest): Promise<Target> {
  switch (request.kind) {
    case 'wasm':
      return wasmTarget(readWasm(request.path));
    case 'asset':
      return assetTarget(request.asset);
    case 'contract': {
      const { deployedTarget } = await import('../setup/deployed-target.js');
      return deployedTarget(request.id, request.node);
    }
  }
}
