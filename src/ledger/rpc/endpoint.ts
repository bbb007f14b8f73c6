import { validateHeaderName, validateHeaderValue } from 'node:http';
import { UsageError } from '../../model/errors.js';
import { basicCredentials, secretsOfHeader, secretsOfUrl, withoutSecrets } from './secrets.js';

const LONGEST_QUOTE = 300;
/** Far more than is quoted, so that no secret is cut in two before it is hidden. */
const LONGEST_SCRUTINY = 10_000;

export interface Address {
  url: string;
  /** Each as `Name: value`. Of two with one name, the later holds. */
  headers?: readonly string[];
}

/** Where a node is, and the credentials that it wants. */
export class Endpoint {
  /** The URL without its path and query, which may hold an API key. */
  readonly origin: string;
  private readonly url: URL;
  private readonly headers = new Headers({ 'content-type': 'application/json' });
  private readonly secrets: string[];
  /** A redirect would take our headers to wherever it points. */
  private readonly redirect: 'follow' | 'manual';

  constructor({ url, headers = [] }: Address) {
    if (!/^https?:\/\//.test(url) || !URL.canParse(url))
      throw new UsageError('--rpc-url takes an http or https URL.');
    this.url = new URL(url);
    this.origin = this.url.origin;
    const given = headers.map(headerOf);
    this.secrets = [
      ...secretsOfUrl(this.url),
      ...given.flatMap(([, value]) => secretsOfHeader(value)),
    ];
    this.redirect = given.length > 0 ? 'manual' : 'follow';
    // fetch refuses a URL with credentials, and would quote them in its error.
    const credentials = basicCredentials(this.url);
    if (credentials !== undefined) this.headers.set('authorization', `Basic ${credentials}`);
    this.url.username = this.url.password = '';
    for (const [name, value] of given) this.headers.set(name, value);
  }

  post(body: object, signal: AbortSignal): Promise<Response> {
    const { url, headers, redirect } = this;
    return fetch(url, { method: 'POST', body: JSON.stringify(body), headers, redirect, signal });
  }

  /** On the node's own host, whatever host it advertises. */
  get(path: string, signal: AbortSignal): Promise<Response> {
    const { origin, headers, redirect } = this;
    return fetch(new URL(path, origin), { headers, redirect, signal });
  }

  /** The node's words, as one short line that gives no secret away. */
  quote(text: string): string {
    return withoutSecrets(text.slice(0, LONGEST_SCRUTINY), this.secrets)
      .replace(/\s+/g, ' ')
      .trim()
      .slice(0, LONGEST_QUOTE);
  }
}

/** An error never quotes the line, which may be a bare key. */
function headerOf(line: string, index: number): [name: string, value: string] {
  const [, name = '', value = ''] = /^\s*([^:]*?)\s*:\s*(.*?)\s*$/s.exec(line) ?? [];
  try {
    validateHeaderName(name);
    validateHeaderValue(name, value);
  } catch {
    throw new UsageError(`RPC header ${index + 1} is not of the form "Name: value", in ASCII.`);
  }
  return [name, value];
}
