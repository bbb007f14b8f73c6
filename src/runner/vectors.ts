// Runs each profile's vectors on that profile's set-up, on either backend.
import type { Vector } from '../model/vector.js';
import { notSetUp, unjudged } from '../scenarios/judged.js';
import { headerOf } from '../scenarios/vectors/run-vector.js';
import type { FoundSetup } from '../setup/found-setup.js';
import { runOnEmbedded, type VectorsRun } from './on-embedded.js';
import type { NetworkRequest } from './on-network.js';

export async function runVectors(
  vectors: readonly Vector[],
  all: readonly FoundSetup[],
  network: NetworkRequest | undefined,
  onDone: (id: string) => void,
): Promise<VectorsRun> {
  const runs: VectorsRun[] = [];
  for (const found of all) {
    const own = new Set(found.setup.profile.vectors);
    runs.push(
      await runOfOne(
        vectors.filter((vector) => own.has(vector)),
        found,
        network,
        onDone,
      ),
    );
  }
  return {
    judged: runs.flatMap(({ judged }) => judged),
    nodeProtocol: runs.find(({ nodeProtocol }) => nodeProtocol !== undefined)?.nodeProtocol,
    outage: runs.find(({ outage }) => outage !== undefined)?.outage,
    warnings: runs.flatMap(({ warnings = [] }) => warnings),
  };
}

async function runOfOne(
  vectors: Vector[],
  found: FoundSetup,
  network: NetworkRequest | undefined,
  onDone: (id: string) => void,
): Promise<VectorsRun> {
  if (found.summary.problem !== undefined)
    return { judged: vectors.map((vector) => unjudged(headerOf(vector, found.setup), notSetUp())) };
  if (network && vectors.length > 0)
    return (await import('./on-network.js')).runOnNetwork(vectors, found, network, onDone);
  return runOnEmbedded(vectors, found, onDone);
}
