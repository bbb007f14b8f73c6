import { ABSENT_ACCOUNT, NO_CODE } from '../transaction.js';
import type { Transaction } from '../transaction.js';

export type Lifecycle = 'created' | 'destroyed';

/**
 * The accounts that the journal may create or destroy, which no action says outright. A contract
 * that is only drained counts as destroyed: from CANCUN, that is all that SELFDESTRUCT leaves.
 */
export function lifecyclesOf({ preState, journal }: Transaction): Map<string, Lifecycle> {
  const lifecycles = new Map<string, Lifecycle>();
  for (const event of journal) {
    if (event.kind === 'revert') continue;
    const { address, kind, value } = event;
    const isContract =
      lifecycles.has(address) || (preState.get(address) ?? ABSENT_ACCOUNT).code !== NO_CODE;
    const ends = value === NO_CODE || (value === 0n && (kind === 'nonce' || isContract));
    if (ends) lifecycles.set(address, 'destroyed');
    else if (kind === 'code' && !lifecycles.has(address)) lifecycles.set(address, 'created');
  }
  return lifecycles;
}
