import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../src/model/installation.js';
import { scratchFile } from './runner/runs.js';

/** For a crate whose examples hold `mark` and then one switch for each case of the enum in `source`. */
export function switchedWasm(crate: string, source: string, mark: string) {
  const text = readFileSync(join(PACKAGE_ROOT, 'contracts', crate, 'src', source), 'utf8');
  const cases = [...text.matchAll(/^ {4}(\w+),$/gm)].map(([, name]) => name);
  return (example: string, switches: string | string[] = []): string => {
    const wasm = readFileSync(join(PACKAGE_ROOT, `test/contracts/${crate}/${example}.wasm`));
    for (const name of [switches].flat()) {
      if (!cases.includes(name)) throw new Error(`There is no switch ${name}.`);
      wasm.write('+', wasm.indexOf(mark) + mark.length + cases.indexOf(name));
    }
    return scratchFile(`${[example, switches].flat().join('-')}.wasm`, wasm);
  };
}
