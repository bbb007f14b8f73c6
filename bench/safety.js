import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { xdr } from '@stellar/stellar-sdk/base';
import { tsImport } from 'tsx/esm/api';
import { listingOf } from '../scripts/mutation/listing.js';
import { medians, timeCli, timeNode } from './process.js';

const ROUNDS = 7;
const SCALE_ROUNDS = 3;
const TOKEN = 'examples/token.wasm';
const SPEC = 'contractspecv0';

function leb128(value) {
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...leb128(value >>> 7)];
}

/** The same wasm with each function exported and declared under so many more names. */
async function withAliases(path, copies) {
  const { decodeSpec } = await tsImport('../src/ledger/embedded/host.ts', import.meta.url);
  const wasm = readFileSync(path);
  const sections = WebAssembly.Module.customSections(new WebAssembly.Module(wasm), SPEC);
  const declared = decodeSpec(Buffer.concat(sections.map((section) => Buffer.from(section))))
    .flatMap(({ function_v0: item }) => item ?? [])
    .filter(({ name }) => !name.startsWith('__'));
  const listing = listingOf(wasm);
  const aliases = declared.flatMap((item) =>
    Array.from({ length: copies }, (_, copy) => ({
      entry: { function_v0: { ...item, doc: '', name: `${item.name}_${copy}` } },
      index: listing.exports.find(({ name }) => name === item.name).index,
    })),
  );
  const exported = listing.lines.toSpliced(
    listing.lines.findIndex((line) => line.startsWith('  (export ')),
    0,
    ...aliases.map(({ entry, index }) => `(export "${entry.function_v0.name}" (func ${index}))`),
  );
  const content = Buffer.concat([
    Buffer.from([SPEC.length, ...Buffer.from(SPEC)]),
    ...aliases.map(({ entry }) => xdr.ScSpecEntry.fromJson(entry).toXdr()),
  ]);
  return Buffer.concat([
    listing.assemble(exported),
    Buffer.from([0, ...leb128(content.length)]),
    content,
  ]);
}

/** From the first progress to the last. Start-up would only flatter the ratio. */
async function checksAlone(wasm) {
  const script = `import { run } from './dist/library/index.js';
    const marks = [];
    const onProgress = () => marks.push(performance.now());
    const { report } = await run({ wasm: process.argv[1], profile: 'safety', onProgress });
    if (report.status !== 'CONFORMANT') throw new Error(report.status);
    console.log(marks.at(-1) - marks[0]);`;
  return Number((await timeNode(['--input-type=module', '-e', script, wasm])).stdout);
}

/** Both corpora are copies, so that neither is spared its checks by the build. */
function corpusIn(folder, name) {
  const root = join(folder, name);
  for (const part of ['profiles', 'vectors']) cpSync(part, join(root, part), { recursive: true });
  return root;
}

export async function benchSafety(folder) {
  const [whole, bare] = [corpusIn(folder, 'whole'), corpusIn(folder, 'bare')];
  rmSync(join(bare, 'profiles/safety'), { recursive: true });
  const timed =
    (...flags) =>
    async () =>
      (await timeCli(['run', '--wasm', TOKEN, ...flags])).ms;
  const [withIt, without, builtIn] = await medians(ROUNDS, [
    timed('--corpus', whole),
    timed('--corpus', bare),
    timed(),
  ]);
  const added = withIt - without;

  const tenfold = join(folder, 'tenfold.wasm');
  writeFileSync(tenfold, await withAliases(TOKEN, 9));
  const [once, many] = await medians(SCALE_ROUNDS, [
    () => checksAlone(TOKEN),
    () => checksAlone(tenfold),
  ]);
  return [
    { measure: 'What the safety checks add to a run', value: added, unit: 'ms' },
    {
      measure: '  against the run without them',
      value: added / (builtIn - added),
      unit: 'times',
      most: 0.5,
    },
    {
      measure: 'The checks alone, at ten times the functions',
      value: many / once,
      unit: 'times',
      most: 12,
    },
  ];
}
