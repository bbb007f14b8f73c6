import { isPaidBy } from '../holdings.js';
import type { Played } from '../scene.js';
import {
  harmToCode,
  harmToControl,
  passesForAnInsider,
  usesAnUnaskedPrivilege,
} from './control.js';
import { harmOfAFreeSale, harmToFunds } from './funds.js';
import type { Context, Harm } from './harm.js';
import { harmToItems } from './items.js';
import { harmToRecords, harmToRights } from './rights.js';
import { harmToControls, harmToMetadata, harmToService } from './service.js';

/** What was paid for is the stranger's to have, but for the code and an insider's say. */
export async function harmsOf(played: Played, context: Context): Promise<Harm[]> {
  const code = await harmToCode(played);
  if (code) return [code];
  const { writes, innerCalls } = played.result;
  const { standIns, anyContract, stranger } = played.before.cast;
  // A stand-in changes nothing, where the real contract may.
  const mayHaveActed = innerCalls.some(
    ({ contract, args }) => args.length > 0 && [...standIns, anyContract].includes(contract),
  );
  if (writes.length === 0 && mayHaveActed && !context.stopped)
    return [(await usesAnUnaskedPrivilege(played, context)) ?? []].flat();
  if (writes.length === 0) return [];
  const item = await harmToItems(played);
  if (item) return [item];
  if (await isPaidBy(played, stranger))
    return [
      (await harmOfAFreeSale(played)) ??
        (await passesForAnInsider(played, context.reach.opening)) ??
        [],
    ].flat();
  const harms = context.stopped
    ? [await harmToControls(played, context)]
    : [
        await harmToControl(played, context),
        (await harmToFunds(played, context)) ??
          (await harmToRights(played)) ??
          (await harmToRecords(played, context)),
        await harmToService(played, context),
        await harmToMetadata(played, context),
      ];
  return harms.filter((harm) => harm !== undefined);
}
