export type Mapping = Record<string, unknown>;

/** The way from a document's root to one of its values. */
export type Path = readonly (string | number)[];

export function isMapping(value: unknown): value is Mapping {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isList(value: unknown): value is unknown[] {
  return Array.isArray(value);
}

export function startsWith(path: Path, prefix: Path): boolean {
  return prefix.every((step, depth) => String(step) === String(path[depth]));
}
