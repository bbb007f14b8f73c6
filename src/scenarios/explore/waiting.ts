import { evaluate } from '../../expr/evaluate.js';
import type { Scope } from '../../expr/scope.js';
import { SECONDS_PER_LEDGER } from '../../ledger/ledger.js';
import type { GivenClockMove } from '../../model/vector.js';
import type { Wait } from './sequence.js';

/** Four years. */
export const MAX_WAIT = 25_000_000;

/** The moves of the clock that make up a wait, to the second. There are none where it has no length. */
export async function movesFor({ wait, on }: Wait, scope: Scope): Promise<GivenClockMove[]> {
  const length = await evaluate(wait, scope);
  const span = length.kind === 'integer' ? Number(length.value) : 0;
  const pace = on === 'timestamp' ? SECONDS_PER_LEDGER : 1;
  const [ledgers, seconds] = [Math.floor(span / pace), span % pace];
  if (span <= 0 || ledgers > MAX_WAIT) return [];
  const sequence = scope.view.sequence + ledgers;
  return [
    ...(ledgers > 0 ? [{ advance_to: sequence }] : []),
    ...(seconds > 0 ? [{ advance_to: sequence + 1, seconds_per_ledger: seconds }] : []),
  ];
}
