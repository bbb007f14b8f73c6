import { randomUUID } from 'node:crypto';

/** JSON.stringify, with each bigint written as an exact JSON number. */
export function stringifyJson(value: unknown, indent?: number): string {
  // Node 20 has no JSON.rawJSON, so a bigint passes through a string that no data can hold.
  const mark = randomUUID();
  const marked = (_key: string, item: unknown): unknown =>
    typeof item === 'bigint' ? `${mark}${String(item)}` : item;
  return JSON.stringify(value, marked, indent).replace(new RegExp(`"${mark}(-?\\d+)"`, 'g'), '$1');
}
