import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { xdr } from '@stellar/stellar-sdk/base';
import wabt from 'wabt';
import { joinModule, splitModule } from '../../scripts/fuzz/wasm-sections.js';
import { run, scratchFile, type Options } from '../runner/runs.js';

const toolkit = await wabt();

/** As a run with no --profile. */
export const runRecognised = (wasm: string, options: Options = {}) =>
  run(wasm, { namedBy: 'default', ...options });

/** The same contract, which neither exports nor declares these functions. */
export function without(path: string, names: string[]): string {
  const wasm = readFileSync(path);
  const text = toolkit
    .readWasm(wasm, {})
    .toText({})
    .split('\n')
    .filter((line) => !names.some((name) => line.includes(`(export "${name}" `)));
  const code = Buffer.from(toolkit.parseWat('', text.join('\n')).toBinary({}).buffer);
  const kept = splitModule(wasm)
    .filter(({ id }) => id === 0)
    .map((section) => {
      if (section.name !== 'contractspecv0') return section;
      const entries = xdr
        .decodeStream(xdr.ScSpecEntry, section.body)
        .filter((entry) => !names.includes(entry.toJson().function_v0?.name));
      return { ...section, body: Buffer.concat(entries.map((entry) => entry.toXdr())) };
    });
  return scratchFile(
    `without-${names[0]}-${names.length}-${basename(path)}`,
    joinModule([...splitModule(code), ...kept]),
  );
}

/** The same contract, which says by SEP-47 that it meets these standards. */
export function claiming(path: string, seps: string): string {
  const body = xdr.ScMetaEntry.fromJson({ sc_meta_v0: { key: 'sep', val: seps } }).toXdr();
  const sections = [...splitModule(readFileSync(path)), { id: 0, name: 'contractmetav0', body }];
  return scratchFile(`claims-${seps}-${basename(path)}`, joinModule(sections));
}
