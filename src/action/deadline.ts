import { setTimeout } from 'node:timers/promises';

/** Long enough for the toolkit's own retries, and for a large report on a slow link. */
const TRANSFER_SECONDS = 120;

/** The artifact and cache clients take no signal, so a stalled transfer is left behind. */
export async function inTime<T>(transfer: Promise<T>): Promise<T> {
  const expiry = setTimeout(TRANSFER_SECONDS * 1000).then(() => {
    throw new Error(`GitHub did not finish within ${TRANSFER_SECONDS} seconds.`);
  });
  return Promise.race([transfer, expiry]);
}
