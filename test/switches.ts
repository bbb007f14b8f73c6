import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../src/model/installation.js';
import { scratchFile } from './runner/runs.js';

type Names = string | string[];

/** The cases of the enum in `source`, in the order of their switches. */
function casesOf(crate: string, source: string): string[] {
  const text = readFileSync(join(PACKAGE_ROOT, 'contracts', crate, 'src', source), 'utf8');
  return text.match(/(?<=^ {4})\w+(?=,$)/gm) ?? [];
}

function switchOn(wasm: Buffer, mark: string, cases: string[], names: Names): void {
  for (const name of [names].flat()) {
    if (!cases.includes(name)) throw new Error(`There is no switch ${name}.`);
    wasm.write('+', wasm.indexOf(mark) + mark.length + cases.indexOf(name));
  }
}

/** For a crate whose examples hold `mark` and then one switch for each case of the enum in `source`. */
export function switchedWasm(crate: string, source: string, mark: string) {
  const cases = casesOf(crate, source);
  return (example: string, switches: Names = []): string => {
    const wasm = readFileSync(join(PACKAGE_ROOT, `test/contracts/${crate}/${example}.wasm`));
    switchOn(wasm, mark, cases, switches);
    return scratchFile(`${[example, switches].flat().join('-')}.wasm`, wasm);
  };
}

/** The faults and free choices of a reference contract, and its wasm with any of them on. */
export function referenceContract(kind: 'vault' | 'nft' | 'feed') {
  const crate = `reference-${kind}`;
  const faults = casesOf(crate, 'fault.rs');
  const choices = casesOf(crate, 'choice.rs');
  const wasmPath = (switches: Names = []): string => {
    const wasm = readFileSync(join(PACKAGE_ROOT, `test/contracts/${crate}.wasm`));
    const names = [switches].flat();
    for (const name of names) {
      if (choices.includes(name)) switchOn(wasm, 'choices:', choices, name);
      else switchOn(wasm, 'faults:', faults, name);
    }
    return scratchFile(`${[crate, ...names].join('-')}.wasm`, wasm);
  };
  return { faults, choices, wasmPath };
}
