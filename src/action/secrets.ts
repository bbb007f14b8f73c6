import { unescape } from 'node:querystring';
import * as core from '@actions/core';
import { secretsOfHeader } from '../index.js';

/** A shorter part of an address, such as `rpc` or `testnet`, is a word and not an API key. */
const MIN_KEY_LENGTH = 16;
/** Masking a header's `1` or `true` would blot that out of every figure and sentence. */
const MIN_VALUE_LENGTH = 6;

/** Providers put an API key in the user info, the path or the query. */
function credentialsIn(address: string): string[] {
  if (!URL.canParse(address)) return [address];
  const { username, password, pathname, search } = new URL(address);
  const values = search.split('&').map((pair) => pair.slice(pair.indexOf('=') + 1));
  const keys = [username, ...pathname.split('/'), ...values].filter(
    (part) => part.length >= MIN_KEY_LENGTH,
  );
  return [password || username, ...keys].flatMap((part) => [part, unescape(part)]);
}

export function rpcHeaders(): string[] {
  return [process.env.ESTAMORA_RPC_HEADERS ?? '', core.getInput('rpc-headers')];
}

/** A line that names no header may be a bare key. */
function credentialsInHeader(line: string): string[] {
  const value = line.slice(line.indexOf(':') + 1).trim();
  return [value, ...secretsOfHeader(value)].filter((part) => part.length >= MIN_VALUE_LENGTH);
}

/** Line by line, since a log is masked one line at a time. */
function secrets(): string[] {
  const lines = [
    core.getInput('signing-key'),
    process.env.ESTAMORA_SIGNING_KEY ?? '',
    core.getInput('github-token'),
    ...credentialsIn(core.getInput('rpc-url')),
    ...rpcHeaders()
      .join('\n')
      .split(/[\r\n]/)
      .flatMap(credentialsInHeader),
  ].flatMap((secret) => secret.split('\n').map((line) => line.trim()));
  return [...new Set(lines)].filter((line) => line !== '');
}

export function maskSecrets(): void {
  for (const secret of secrets()) core.setSecret(secret);
}

/** The runner masks the log and the job summary, but not what is sent to the API. */
export function redacted(text: string): string {
  return secrets().reduce((rest, secret) => rest.replaceAll(secret, '***'), text);
}
