/** Read when asked for, so that a release changes the version without changing dist/. */
export declare function runnerVersion(): string;
