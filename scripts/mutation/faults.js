import { readFileSync } from 'node:fs';

/** The names that the reference token's constructor takes. */
export function referenceFaults() {
  const source = readFileSync(
    new URL('../../contracts/reference-token/src/fault.rs', import.meta.url),
    'utf8',
  );
  return [...source.matchAll(/=> "(\w+)"/g)].map(([, name]) => name);
}
