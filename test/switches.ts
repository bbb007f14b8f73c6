import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { casesOf, switchesOf, switchOn } from '../scripts/mutation/switches.js';
import { PACKAGE_ROOT } from '../src/model/installation.js';
import { scratchFile } from './runner/runs.js';

type Names = string | string[];

/** For a crate whose examples hold `mark` and then one switch for each case of the enum in `source`. */
export function switchedWasm(crate: string, source: string, mark: string) {
  const cases = casesOf(crate, source);
  return (example: string, switches: Names = []): string => {
    const wasm = readFileSync(join(PACKAGE_ROOT, `test/contracts/${crate}/${example}.wasm`));
    switchOn(wasm, mark, cases, switches);
    return scratchFile(`${[example, switches].flat().join('-')}.wasm`, wasm);
  };
}

/** The path of a reference contract's wasm, with these faults and free choices on. */
export function reference(kind: 'vault' | 'nft' | 'feed', switches: Names = []): string {
  return scratchFile(
    `${[kind, switches].flat().join('-')}.wasm`,
    switchesOf(kind).wasmOf(switches),
  );
}
