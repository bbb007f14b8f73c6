// The copy's differences are of 64 bits, and wrap.
const BITS = 64;

/** Of an odd number. Each of Newton's steps doubles the bits that are right, from three. */
function inverseOf(odd: bigint): bigint {
  let inverse = odd;
  for (let right = 3; right < BITS; right *= 2)
    inverse = BigInt.asUintN(BITS, inverse * (2n - odd * inverse));
  return inverse;
}

/** How many turns close a gap that a stride of them has changed to `nudged`: the nearest count, and any that gets there by wrapping. */
export function turnsToClose(gap: bigint, nudged: bigint, stride = 1n): bigint[] {
  const slope = BigInt.asIntN(BITS, nudged - gap);
  if (slope === 0n || gap === 0n) return [];
  if (stride > 1n) return [(-gap * stride) / slope];
  const twos = slope & -slope;
  if (gap % slope === 0n || gap % twos !== 0n) return [-gap / slope];
  const solution = (-gap / twos) * inverseOf(slope / twos);
  // Narrower numbers are compared as wide ones, but wrap sooner.
  const widths = [BITS, 32]
    .map((width) => width - (twos.toString(2).length - 1))
    .filter((width) => width > 0);
  return [-gap / slope, ...widths.map((width) => BigInt.asIntN(width, solution))];
}
