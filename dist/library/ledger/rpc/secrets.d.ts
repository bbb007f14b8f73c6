/** For the Basic scheme. A `%` that starts no escape stands for itself, as it does in a browser. */
export declare function basicCredentials({ username, password }: URL): string | undefined;
/** All of a URL beyond its origin, where any word may be a key. */
export declare function secretsOfUrl(url: URL): string[];
/** Its value without the scheme, and the user and password that Basic encodes. */
export declare function secretsOfHeader(value: string): string[];
/** The text, with `***` for whatever it repeats of the secrets. */
export declare function withoutSecrets(text: string, secrets: readonly string[]): string;
