import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { medians, timeNode } from './process.js';

const ROUNDS = 5;
const CRATES = 1000;
const CONTRACTS = 30;
const SOURCE = '#[contractimpl]\nimpl Token {\n    pub fn transfer() {}\n}\n';

/** One failing vector of each contract, so that the run is short beside the search for its source. */
export async function benchSarif(folder) {
  const cwd = join(folder, 'workspace');
  const built = join(cwd, 'target/wasm32v1-none/release');
  mkdirSync(built, { recursive: true });
  for (let i = 0; i < CRATES; i++) {
    mkdirSync(join(cwd, `crates/c${i}/src`), { recursive: true });
    writeFileSync(join(cwd, `crates/c${i}/Cargo.toml`), `[package]\nname = "c${i}"\n`);
    writeFileSync(join(cwd, `crates/c${i}/src/lib.rs`), SOURCE);
    if (i < CONTRACTS)
      copyFileSync('test/contracts/reference-token.wasm', join(built, `c${i}.wasm`));
  }
  writeFileSync(
    join(cwd, 'estamora.yaml'),
    'constructor_args: { fault: transfer_allows_negative }',
  );
  const run = [resolve('dist/cli/index.js'), 'run', '--wasm', join(built, '*.wasm')];
  const flags = ['--only', 'transfer-negative-amount', '--fail-on', 'spec', '--format'];
  const as = (format) => async () => {
    const { ms, stdout } = await timeNode([...run, ...flags, format], cwd);
    if (format === 'sarif' && !stdout.includes('crates/c29/src/lib.rs'))
      throw new Error('No finding was placed in its source.');
    return ms;
  };
  const [text, sarif] = await medians(ROUNDS, [as('text'), as('sarif')]);
  return [
    { measure: `${CONTRACTS} contracts among ${CRATES} crates, as text`, value: text, unit: 'ms' },
    { measure: '  as SARIF, against that', value: sarif / text, unit: 'times', most: 1.2 },
  ];
}
