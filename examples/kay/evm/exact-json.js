/** JSON in which a bigint is an integer with all its digits. */
export function exactJson(value, indent) {
  const mark = (_key, item) => (typeof item === 'bigint' ? { $integer: `${item}` } : item);
  return JSON.stringify(value, mark, indent).replace(/\{\s*"\$integer": ?"(\d+)"\s*\}/g, '$1');
}
