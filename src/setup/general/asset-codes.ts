import { StrKey } from '@stellar/stellar-sdk/base';
import type { Ledger } from '../../ledger/ledger.js';
import type { SetupConfig } from '../../model/config.js';

const MAX_ORDERED = 10;

/** Codes that the config leaves free, in the order of their addresses, as most pools want their tokens. */
export async function assetCodes(
  blank: Ledger,
  { collaborators = {} }: SetupConfig,
): Promise<(index: number) => string> {
  const taken = Object.values(collaborators).flatMap((item) =>
    'asset' in item ? [item.asset] : [],
  );
  const codeAt = (index: number): string => {
    const code = `ASSET${index + 1}`;
    return taken.includes(code) ? `FOUND${index + 1}` : code;
  };
  const ledger = await blank.fork();
  const placed: [Uint8Array, string][] = [];
  for (let index = 0; index < MAX_ORDERED; index++) {
    const code = codeAt(index);
    placed.push([StrKey.decodeContract(await ledger.deployAsset({ code })), code]);
  }
  placed.sort(([a], [b]) => Buffer.compare(a, b));
  return (index) => placed[index]?.[1] ?? codeAt(index);
}
