export type Mapping = Record<string, unknown>;
/** The way from a document's root to one of its values. */
export type Path = readonly (string | number)[];
export declare function isMapping(value: unknown): value is Mapping;
export declare function isList(value: unknown): value is unknown[];
export declare function startsWith(path: Path, prefix: Path): boolean;
