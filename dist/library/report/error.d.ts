/** Only our own bug comes with a stack. */
export declare function renderError(error: unknown): string;
