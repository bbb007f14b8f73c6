import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { globSync } from 'tinyglobby';
import { medians, timeCli } from './process.js';

const ROUNDS = 3;

/** Each copy has actors of its own, so that nothing remembered from another answers for it. */
function writeCopies(folder, copies) {
  mkdirSync(folder);
  for (const file of globSync('vectors/{common,sep-41}/**/*.yaml'))
    for (let copy = 1; copy <= copies; copy++) {
      const id = `${basename(file, '.yaml')}-copy-${copy}`;
      const text = readFileSync(file, 'utf8')
        .replace(/^id: .*/m, `id: ${id}`)
        .replace(/\b(alice|bob|carol)\b/g, `$1${copy}`);
      writeFileSync(join(folder, `${id}.yaml`), text);
    }
}

export async function benchScale(folder) {
  const config = join(folder, 'tenfold.yaml');
  writeFileSync(config, 'vectors: copies');
  writeCopies(join(folder, 'copies'), 9);
  const run = ['run', '--wasm', 'examples/token.wasm'];
  const [once, tenfold] = await medians(ROUNDS, [
    async () => (await timeCli(run)).ms,
    async () => (await timeCli([...run, '--config', config])).ms,
  ]);
  return [
    { measure: 'run, with ten times the vectors', value: tenfold / once, unit: 'times', most: 10 },
  ];
}
