// `npm test` has ten minutes. With ESTAMORA_THOROUGH=1, the slow tests run at their full size.
export const IS_THOROUGH = Boolean(process.env.ESTAMORA_THOROUGH);

export const thoroughTest = test.runIf(IS_THOROUGH);

/** One in so many of the cases, starting with the first. */
export function sampled<Case>(every: number, cases: readonly Case[]): Case[] {
  return cases.filter((_, i) => IS_THOROUGH || i % every === 0);
}
