import { sortedScMap, toScVal } from '../../contract/scval.js';
import type { ContractInterface } from '../../contract/interface.js';
import type { ContractDataJson, ScValJson } from '../../contract/xdr-json.js';
import type { EmbeddedLedger } from '../../ledger/embedded/embedded-ledger.js';
import { decodeEntry, decodeKey, encodeEntry } from '../../ledger/embedded/entries.js';
import type { Call } from '../../model/call.js';
import { fits, isAddressType, isIntegerType, type IntegerType } from '../../model/value-type.js';
import { integer, integerOf } from '../../model/value.js';

const MAX_ATTEMPTS = 200;
const AMOUNT_TYPES: readonly IntegerType[] = ['i128', 'u128', 'u64', 'i64'];

/**
 * Makes a getter return the amount, by trying one change at a time to the entries that it reads.
 * This arranges state: no assertion ever reads storage.
 */
export async function writeAmount(
  ledger: EmbeddedLedger,
  getter: Call,
  amount: bigint,
  { types }: ContractInterface,
): Promise<boolean> {
  const { sequence } = await ledger.clock();
  const { minTemporaryTtl, minPersistentTtl } = ledger.settings;
  const { dependencies } = await ledger.trace(getter);
  const amounts = AMOUNT_TYPES.filter((type) => fits(amount, type)).map((type) =>
    toScVal(integer(amount, type)),
  );
  const newKeys = likelyKeys(getter, types);
  // What was read last is the likeliest to hold the answer.
  const attempts = [...dependencies].reverse().flatMap(([key, xdr]) => {
    const place = decodeKey(key).contract_data;
    const stored = xdr === undefined ? undefined : decodeEntry(xdr).contract_data?.val;
    const values = stored === undefined ? amounts : edits(stored, { amount, amounts, newKeys });
    return place
      ? values.map((val) => ({
          key,
          data: { ...place, ext: 'v0', val } satisfies ContractDataJson,
        }))
      : [];
  });
  for (const { key, data } of attempts.slice(0, MAX_ATTEMPTS)) {
    const lifetime = data.durability === 'temporary' ? minTemporaryTtl : minPersistentTtl;
    const liveUntil = ledger.state.live(key, sequence)?.liveUntil ?? sequence + lifetime - 1;
    const entry = { xdr: encodeEntry({ contract_data: data }), liveUntil };
    const trial = await ledger.fork();
    trial.state.set(key, entry);
    const result = await trial.read(getter);
    if (result.kind === 'returned' && integerOf(result.value) === amount) {
      ledger.state.set(key, entry);
      ledger.isImprovised = true;
      return true;
    }
  }
  return false;
}

interface Edit {
  amount: bigint;
  amounts: ScValJson[];
  newKeys: ScValJson[];
}

/** The value with one of its integers replaced, or with one key added to one of its maps. */
function edits(value: ScValJson, edit: Edit): ScValJson[] {
  if (typeof value === 'string') return [];
  const [type = ''] = Object.keys(value);
  if (isIntegerType(type))
    return fits(edit.amount, type) ? [toScVal(integer(edit.amount, type))] : [];
  const { vec, map, contract_instance: instance } = value;
  if (vec)
    return vec.flatMap((item, i) =>
      edits(item, edit).map((edited) => ({ vec: vec.with(i, edited) })),
    );
  if (instance) {
    return edits({ map: instance.storage ?? [] }, edit).map((edited) => ({
      contract_instance: {
        ...instance,
        storage: typeof edited === 'string' ? null : (edited.map ?? null),
      },
    }));
  }
  if (!map) return [];
  const replaced = map.flatMap(({ key, val }, i) =>
    edits(val, edit).map((edited) => ({ map: map.with(i, { key, val: edited }) })),
  );
  const added = edit.newKeys.flatMap((key) =>
    edit.amounts.slice(0, 2).map((val) => ({ map: sortedScMap([...map, { key, val }]) })),
  );
  return [...replaced, ...added];
}

/** A key that is absent from a map leaves no trace of being read, so it has to be guessed. */
function likelyKeys(getter: Call, types: ContractInterface['types']): ScValJson[] {
  const args = getter.args.map(toScVal);
  const declared = [...types.values()]
    .flatMap((type) => (type.kind === 'union' ? type.cases : []))
    .filter((item) => item.types.length === args.length && item.types.every(isAddressType))
    .map(({ name }) => name)
    .filter((name) => /balance|supply|share/i.test(name));
  const names = new Set([...declared, args.length === 0 ? 'TotalSupply' : 'Balance']);
  return [...args, ...[...names].map((name) => ({ vec: [{ symbol: name }, ...args] }))];
}
