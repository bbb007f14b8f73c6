import { ProfileError } from '../model/errors.js';
import type { Span } from '../model/expression.js';
import type { Path } from './json.js';
export interface Location {
    /** Absolute. */
    file: string;
    /** From 1. */
    line: number;
    /** From 1. */
    column: number;
    length?: number;
    sourceLine?: string;
}
/** Finds the written place of a path in the model. */
export interface Locator {
    file: string;
    locate: (path: Path, atKey?: boolean, span?: Span) => Required<Location>;
}
export interface Diagnostic extends Location {
    severity: 'error' | 'warning';
    rule: string;
    message: string;
    fix?: string;
}
export declare function formatDiagnostic(diagnostic: Diagnostic, cwd?: string): string;
/** Relative with forward slashes, unless the file is on another drive. */
export declare function displayPath(file: string, from: string): string;
export declare function isError(diagnostic: Diagnostic): boolean;
export declare function compareText(a: string, b: string): number;
/** In reading order, and each only once. */
export declare function arrange(diagnostics: readonly Diagnostic[]): Diagnostic[];
export declare class InvalidDocuments extends ProfileError {
    readonly diagnostics: readonly Diagnostic[];
    constructor(diagnostics: readonly Diagnostic[]);
}
