import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { timeCli } from './process.js';

/** The whole corpus on the stand-in node, which closes a ledger each second, or on a node of yours. */
export async function benchRpc(url) {
  const standIn = url
    ? undefined
    : spawn(process.execPath, ['--import', 'tsx', 'test/rpc/serve.ts']);
  try {
    url ??= String((await once(standIn.stdout, 'data'))[0]).trim();
    const flags = ['--backend', 'rpc', '--rpc-url', url, '--format', 'json'];
    const { ms, stdout } = await timeCli(['run', '--wasm', 'examples/token.wasm', ...flags]);
    const decided = JSON.parse(stdout).vectors.filter(({ backend }) => backend === 'rpc').length;
    return [
      {
        measure: `RPC backend, ${decided} vectors on the node`,
        value: ms / 1000,
        unit: 's',
        most: 90,
      },
    ];
  } finally {
    standIn?.kill();
  }
}
