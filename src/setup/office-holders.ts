// Who is in charge of a deployed contract, as far as it shows.
import type { World } from '../execute/world.js';
import { EmbeddedLedger } from '../ledger/embedded/embedded-ledger.js';
import { Storage } from '../ledger/embedded/storage.js';
import { addressesIn, spell, type Value } from '../model/value.js';

const ADMIN_GETTERS = ['admin', 'get_admin', 'owner', 'get_owner'];
const OFFICES = [
  /^\[?(admin|owner)/i,
  /admin|owner|operator|upgrader|governor|manager|authority|signer/i,
];

/** The admin first: whom a getter names, and then whom the instance keeps under an office's name. */
export async function officeHoldersOf({
  ledger,
  contract,
  setup,
  sequence,
}: World): Promise<string[]> {
  const named: Value[] = [];
  for (const name of ADMIN_GETTERS) {
    if (setup.target.interface.functions.get(name)?.args.length !== 0) continue;
    const result = await ledger.read({ contract, name, args: [] });
    if (result.kind === 'returned' && result.value.kind === 'address') named.push(result.value);
  }
  const storage = new Storage(contract);
  const instance =
    ledger instanceof EmbeddedLedger ? ledger.state.live(storage.instance, sequence) : undefined;
  const fields = storage
    .slotsOf(storage.instance, instance)
    .flatMap(({ key, value }): [Value, Value][] => [
      [key, value],
      ...(value.kind === 'map' ? value.entries : []),
    ]);
  const stored = OFFICES.flatMap((office) =>
    fields.flatMap(([key, value]) => (office.test(spell(key)) ? value : [])),
  );
  return [...new Set([...named, ...stored].flatMap(addressesIn))];
}
