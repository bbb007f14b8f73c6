import { createHash } from 'node:crypto';
import { ExecutionError, messageOf } from '../model/errors.js';
import { MAX_WASM_BYTES, readWithin } from '../model/input-file.js';

const BUILD_HINT = 'Build it with `stellar contract build`, and name the .wasm that it writes.';

export interface Wasm {
  /** What messages call it. */
  name: string;
  bytes: Buffer<ArrayBuffer>;
  sha256: string;
}

export interface WasmSections {
  /** The protocol that the contract was built for. */
  protocol: number;
  spec: Buffer;
  exported: Set<string>;
  /** The host's functions that it uses, as `module.name`. */
  imported: Set<string>;
  /** The numbers of the standards that it says it meets (SEP-47). */
  claims: number[];
}

export function wasmOf(name: string, bytes: Buffer<ArrayBuffer>): Wasm {
  return { name, bytes, sha256: createHash('sha256').update(bytes).digest('hex') };
}

/** The same code under another hash: it gains an empty custom section named "x". */
export function markedCopyOf({ bytes }: Wasm): Wasm {
  return wasmOf('other code', Buffer.concat([bytes, Buffer.from([0, 2, 1, 0x78])]));
}

export function readWasm(path: string): Wasm {
  try {
    const bytes = readWithin(MAX_WASM_BYTES, path);
    if (!bytes) throw new Error('it is larger than the limit of 8 MiB');
    return wasmOf(path, bytes);
  } catch (error) {
    throw new ExecutionError(
      `Cannot read the contract ${path}: ${messageOf(error)}. ${BUILD_HINT}`,
    );
  }
}

export function sectionsOf({ name, bytes }: Wasm): WasmSections {
  const refuse = (cause: string): ExecutionError =>
    new ExecutionError(`${name} is not a Soroban contract: ${cause}. ${BUILD_HINT}`);
  if (!WebAssembly.validate(bytes)) throw refuse('it is not valid WebAssembly');
  const module = new WebAssembly.Module(bytes);
  const section = (title: string): Buffer =>
    Buffer.concat(
      WebAssembly.Module.customSections(module, title).map((part) => Buffer.from(part)),
    );
  // Three 32-bit words: the entry's kind, the protocol and its pre-release number.
  const environment = section('contractenvmetav0');
  if (environment.length < 12) throw refuse('it has no contractenvmetav0 section');
  return {
    protocol: environment.readUInt32BE(4),
    spec: section('contractspecv0'),
    claims: claimsIn(section('contractmetav0')),
    imported: new Set(
      WebAssembly.Module.imports(module).map((item) => `${item.module}.${item.name}`),
    ),
    exported: new Set(
      WebAssembly.Module.exports(module).flatMap(({ kind, name }) =>
        kind === 'function' ? name : [],
      ),
    ),
  };
}

/** Each entry is a kind, and then a key and a value as XDR strings: a length, and text padded to a word. */
function claimsIn(meta: Buffer): number[] {
  let at = 0;
  const text = (): string => {
    const length = at + 4 <= meta.length ? meta.readUInt32BE(at) : 0;
    const start = at + 4;
    at = start + Math.ceil(length / 4) * 4;
    return meta.toString('utf8', start, start + length);
  };
  const claims: string[] = [];
  while ((at += 4) < meta.length) {
    const [key, value] = [text(), text()];
    if (key === 'sep') claims.push(value);
  }
  return claims.flatMap((list) => list.split(',').map(Number));
}
