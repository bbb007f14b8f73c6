import type { Id } from './scalars.js';

const MAX_ID_LENGTH = 96;

/** Any words as an id. */
export function idOf(words: string): Id {
  return (
    words
      .slice(0, MAX_ID_LENGTH)
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join('-') ?? ''
  );
}

/** By its form alone, so that a mistyped one is refused as an address, and not as a file. */
export function isContractId(text: string): boolean {
  return /^C[A-Z0-9]{50,60}$/.test(text);
}

/** The rule whose waiver accepts that a function could not be reached, or stands in others' way. */
export function reachRule(name: string): Id {
  return idOf(`reaches ${name}`);
}
