// Providers take an API key in a header or in the URL, and a node's error may quote it.
import { unescape } from 'node:querystring';

/** This many characters in a row give part of a secret away, however the rest was cut or encoded. */
const TELLING_LENGTH = 6;
const WORDS = /[\p{L}\p{N}]+/gu;
/** Quickstart's path, and a word of many errors. */
const PUBLIC_WORD = 'rpc';

/** For the Basic scheme. A `%` that starts no escape stands for itself, as it does in a browser. */
export function basicCredentials({ username, password }: URL): string | undefined {
  if (!username && !password) return undefined;
  const bytes = `${username}:${password}`.replace(/%([\da-f]{2})/gi, (_, hex: string) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );
  return Buffer.from(bytes, 'latin1').toString('base64');
}

function patternsOf(secret: string): string[] {
  const characters = Array.from(secret, (one) => one.replace(/[$()*+.?[\\\]^{|}]/, '\\$&'));
  // A short one is hidden only where it stands alone, or follows an escape such as %2F.
  if (characters.length < TELLING_LENGTH)
    return [`(?<=^|[^\\p{L}\\p{N}]|%(?:25)*[\\da-f]{2})${characters.join('')}(?![\\p{L}\\p{N}])`];
  return characters
    .slice(TELLING_LENGTH - 1)
    .map((_, start) => characters.slice(start, start + TELLING_LENGTH).join(''));
}

/** All of a URL beyond its origin, where any word may be a key. */
export function secretsOfUrl(url: URL): string[] {
  const { username, password, pathname, search, hash } = url;
  const parts = [username, password, pathname, search, hash, basicCredentials(url) ?? ''].flatMap(
    (part) => [part, unescape(part)],
  );
  return [
    ...parts.filter((part) => part.length >= TELLING_LENGTH),
    ...parts.flatMap((part) => part.match(WORDS) ?? []).filter((word) => word !== PUBLIC_WORD),
  ];
}

/** Its value without the scheme, and the user and password that Basic encodes. */
export function secretsOfHeader(value: string): string[] {
  const [, basic = ''] = /^Basic +(\S+)$/i.exec(value) ?? [];
  return [
    ...(value.replace(/^(Basic|Bearer) /i, '').match(/\S+/g) ?? []),
    ...(Buffer.from(basic, 'base64').toString().match(/[^:]+/g) ?? []),
  ];
}

/** The text, with `***` for whatever it repeats of the secrets. */
export function withoutSecrets(text: string, secrets: readonly string[]): string {
  const patterns = secrets.flatMap((secret) => [secret, unescape(secret)]).flatMap(patternsOf);
  const decoded = unescape(text);
  const hidden = new Set<number>();
  for (const pattern of new Set(patterns)) {
    // In a lookahead, so that matches may overlap.
    for (const { index, 1: found = '' } of decoded.matchAll(new RegExp(`(?=(${pattern}))`, 'giu')))
      for (let at = index; at < index + found.length; at += 1) hidden.add(at);
  }
  if (hidden.size === 0) return text;
  return decoded
    .split('')
    .map((unit, at) => (!hidden.has(at) ? unit : hidden.has(at - 1) ? '' : '***'))
    .join('');
}
