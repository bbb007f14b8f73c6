const MAX_KNOWN = 4;
/** Often the limit is the ceiling less what others hold, which these bracket. */
const ALREADY_HELD = [2n ** 20n, 2n ** 64n];

export interface AmountSearch {
  ceiling: bigint;
  accepts: (amount: bigint) => Promise<boolean>;
  /** The limits that earlier searches ran into. This one adds its own. */
  known: bigint[];
  /** One to try besides the powers of ten. */
  sample?: bigint;
}

/** The largest positive amount up to the ceiling that is accepted, with one more refused. */
export async function largestAccepted({
  ceiling,
  accepts,
  known,
  sample,
}: AmountSearch): Promise<bigint | undefined> {
  if (ceiling < 1n) return undefined;
  if (await accepts(ceiling)) return ceiling;
  for (const limit of known.filter((amount) => amount < ceiling))
    if ((await accepts(limit)) && !(await accepts(limit + 1n))) return limit;

  const powers = Array.from(String(ceiling), (_, exponent) => 10n ** BigInt(exponent));
  const nearlyAll = ALREADY_HELD.map((held) => ceiling - held).filter(
    (rest) => rest > ceiling / 2n,
  );
  const guesses = [...powers, ...nearlyAll, sample ?? 1n].filter((amount) => amount < ceiling);
  let refused = ceiling;
  for (const guess of new Set(guesses.sort((a, b) => Number(b - a)))) {
    if (await accepts(guess)) {
      const limit = await bisect(guess, refused, accepts);
      known.unshift(limit);
      known.splice(MAX_KNOWN);
      return limit;
    }
    refused = guess;
  }
  return undefined;
}

/** The last amount that is accepted, between one that is and one that is not. */
export async function bisect(
  accepted: bigint,
  refused: bigint,
  accepts: AmountSearch['accepts'],
): Promise<bigint> {
  // Most limits are round numbers, so the first guess is that this one is.
  for (
    let next = accepted + 1n;
    next < refused && next > accepted;
    next = (accepted + refused) / 2n
  ) {
    if (await accepts(next)) accepted = next;
    else refused = next;
  }
  return accepted;
}
