// A wasm that was only ever meant as an upgrade lacks, when it is fresh, what an earlier version stored.
import { callableIn } from '../contract/interface.js';
import { catchRefusal } from '../execute/obstacle.js';
import { hasAnInstance } from '../execute/target.js';
import type { FunctionRow } from '../model/result.js';
import { describeType } from '../model/value-type.js';
import { listOf } from '../model/wording.js';
import { describeKey, placeOf, Storage } from '../ledger/embedded/storage.js';
import { deploy } from '../setup/deployment.js';
import type { FoundSetup } from '../setup/found-setup.js';

/** `rows` say which getters some call of the contract's own can give an answer. */
export async function missingStateWarnings(
  { setup, blank, isDeployable }: FoundSetup,
  rows: readonly FunctionRow[] = [],
): Promise<string[]> {
  const { target } = setup;
  const getters = callableIn(target.interface).filter(
    ({ name, args, returns }) =>
      args.length === 0 &&
      describeType(returns) !== 'void' &&
      !rows.some((row) => row.name === name && row.reached),
  );
  if (target.kind !== 'wasm' || hasAnInstance(target) || !isDeployable || getters.length === 0)
    return [];
  const ledger = await blank.fork();
  const lacking = new Map<string, string>();
  await catchRefusal(async () => {
    const { contract, names } = await deploy(setup, ledger);
    const { sequence } = await ledger.clock();
    const storage = new Storage(contract);
    const stored = storage.contentsIn(ledger.state, sequence);
    for (const { name } of getters) {
      const call = { contract, name, args: [] };
      const last =
        (await ledger.probe(call)).result.kind === 'refused'
          ? (await ledger.lookups(call)).at(-1)
          : undefined;
      if (last && !stored.has(placeOf(last))) lacking.set(`${name}()`, describeKey(last, names));
    }
  });
  if (lacking.size === 0) return [];
  return [
    `A fresh deployment lacks ${listOf(new Set(lacking.values()))}, so ${listOf(lacking.keys())} cannot answer. ` +
      'If this wasm replaces a version that stored that, check it as an upgrade: --upgrade-from OLD.wasm',
  ];
}
