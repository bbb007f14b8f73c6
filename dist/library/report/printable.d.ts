/**
 * One line that a terminal and a CI log show as it is. A runner obeys `::` at the start of a line,
 * after any indent, and `##[` anywhere.
 */
export declare function printableLine(text: string): string;
/** For text whose line breaks are meant. A tab becomes one space, which keeps a caret in place. */
export declare function printable(text: string): string;
/** JSON that is as safe to print, and parses to the very same value. */
export declare function printableJson(value: object): string;
