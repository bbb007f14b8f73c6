export const MAX_DOCUMENT_BYTES = 1024 * 1024;
export const MAX_DEPTH = 64;
export const MAX_ALIAS_EXPANSIONS = 100;
export const MAX_VECTORS = 100_000;
