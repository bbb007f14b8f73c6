/** What lies under these keys, in a value of any shape. Undefined where one is missing. */
export function valueAt(json: unknown, ...keys: string[]): unknown {
  return keys.reduce<unknown>(
    (value, key) =>
      typeof value === 'object' && value !== null ? Reflect.get(value, key) : undefined,
    json,
  );
}
