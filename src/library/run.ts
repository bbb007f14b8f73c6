import { isContractId } from '../model/ids.js';
import { UsageError } from '../model/errors.js';
import type { Backend, Run } from '../model/result.js';
import { completedReport } from '../report/build.js';
import type { Dossier } from '../runner/dossier.js';
import type { RunRequest } from '../runner/index.js';
import { claimOutputs } from './claim-outputs.js';
import { discardEarlierOutputs } from './earlier-outputs.js';
import { checkExploreSettings, type SearchRecipe } from './explore-settings.js';
import { load, profilesFor, type Loaded } from './load.js';
import { withFittingConfig } from './recognition.js';
import { record, type RunResult } from './record.js';
import { inputsOf } from './run-inputs.js';
import type { RunOptions } from './run-options.js';
import { explorer } from './search.js';
import { withTraces } from './traces.js';

export const BACKENDS: readonly Backend[] = ['embedded', 'rpc'];
/** `auto` is `rpc`, unless the node cannot take the wasm. */
export const RUN_BACKENDS: readonly (Backend | 'auto')[] = [...BACKENDS, 'auto'];
const QUICKSTART_URL = 'http://localhost:8000/rpc';

function placeOf({
  wasm,
  asset,
  contract,
  upgradeFrom,
  backend,
  rpcUrl,
  rpcHeaders = [],
  rpcWait,
}: RunOptions): Pick<RunRequest, 'target' | 'upgradeFrom' | 'network'> {
  if (rpcWait !== undefined && !(rpcWait >= 0 && Number.isFinite(rpcWait)))
    throw new UsageError('--rpc-wait takes a number of seconds.');
  const node = {
    url: rpcUrl ?? QUICKSTART_URL,
    headers: rpcHeaders.flatMap((lines) => lines.match(/\S.*/g) ?? []),
    pace: rpcWait === undefined ? {} : { patienceMs: rpcWait * 1000 },
  };
  const isOptional = backend === 'auto';
  const network = backend === 'rpc' || isOptional ? { ...node, isOptional } : undefined;
  const isOneNamed = [wasm, asset, contract].filter((named) => named !== undefined).length === 1;
  if (upgradeFrom !== undefined) {
    if (wasm === undefined || !isOneNamed)
      throw new UsageError('--upgrade-from needs the new code, as --wasm FILE.');
    const target = { kind: 'wasm', path: wasm } as const;
    if (!isContractId(upgradeFrom))
      return { target, upgradeFrom: { kind: 'wasm', path: upgradeFrom }, network };
    if (rpcUrl !== undefined && backend !== 'rpc')
      return { target, upgradeFrom: { kind: 'contract', id: upgradeFrom, node } };
    throw new UsageError(
      '--upgrade-from C… needs --rpc-url, and runs on a fork in the embedded host, so without --backend rpc.',
    );
  }
  if (isOneNamed) {
    if (wasm !== undefined) return { target: { kind: 'wasm', path: wasm }, network };
    if (asset !== undefined) return { target: { kind: 'asset', asset }, network };
    if (contract !== undefined && rpcUrl !== undefined && backend !== 'rpc')
      return { target: { kind: 'contract', id: contract, node } };
    throw new UsageError(
      '--contract needs --rpc-url, and runs on a fork in the embedded host, so without --backend rpc.',
    );
  }
  throw new UsageError(
    'Name one contract, with --wasm FILE, --asset CODE:ISSUER or --contract ID.',
  );
}

/**
 * Runs a profile's vectors against a contract. A bad corpus, config or wasm gives an aborted
 * report; wrong usage and an output that cannot be written throw.
 */
export async function run(options: RunOptions): Promise<RunResult> {
  discardEarlierOutputs(options);
  claimOutputs([options], inputsOf(options.wasm === undefined ? [] : [options.wasm], options));
  const files = options.wasm === undefined ? [] : [options.wasm];
  // What a network holds is not known yet.
  const loadCorpus = (): Loaded =>
    load(options, options.contract === undefined ? files : undefined);
  // Another thread would have to make the upgrade, or read the network, once more.
  const isPlain = (options.contract ?? options.upgradeFrom) === undefined;
  return runLoaded(options, loadCorpus, { recipe: isPlain ? options : undefined });
}

/** A glob's match may be another contract than the one that the config was written for. */
export function runLoaded(
  options: RunOptions,
  loadCorpus: () => Loaded,
  { isFromGlob = false, recipe }: { isFromGlob?: boolean; recipe?: SearchRecipe } = {},
): Promise<RunResult> {
  const { wasm, profile, only, failOn, explore: calls, seed, out, workers } = options;
  return record(
    {
      family: 'soroban',
      load: () => {
        checkExploreSettings({ calls, seed, workers });
        return { ...placeOf(options), ...loadCorpus() };
      },
      wasm,
      run: async (whole, onProgress) => {
        const { runConformance } = await import('../runner/index.js');
        let dossier: Dossier | undefined;
        const runWith = (loaded: Loaded): Promise<Run> =>
          runConformance({
            ...whole,
            ...loaded,
            ...profilesFor(loaded, profile),
            only,
            failOn,
            onProgress,
            onDossier: (kept) => (dossier = kept),
            explore:
              calls === undefined
                ? undefined
                : explorer({ calls, seed, out, workers, onProgress }, loaded, recipe),
          });
        const report = completedReport(
          await (isFromGlob && wasm !== undefined
            ? withFittingConfig(wasm, whole, profile, runWith)
            : runWith(whole)),
        );
        return dossier ? withTraces(report, dossier, options.trace) : report;
      },
    },
    options,
  );
}
