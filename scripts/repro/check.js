// Compiles what `repro` prints, and requires that it fails on each faulty contract and passes on its twin.
// With no argument it takes a sample. Otherwise, every finding of the groups or the cases that match.
import { spawnSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { ExecutionError, repro, run } from '../../src/index.ts';
import { GROUPS, SAMPLE } from './cases.js';

const WASM = 'target/repro';
const TESTS = 'contracts/repro/tests/printed';

function write(path, content) {
  writeFileSync(path, content);
  return path;
}

async function vectorsOf(options) {
  const { findings } = (await run(options)).report;
  return [...new Set(findings.flatMap(({ gates, example }) => (gates && example.vector) || []))];
}

/** Two tests for each vector: the printed one, and the same on the correct contract. */
async function testsOf({ name, faulty, correct, old, vector, config, profile, mend = (t) => t }) {
  const [wasm, twin] = [`${WASM}/${name}.wasm`, write(`${WASM}/${name}.correct.wasm`, correct)];
  const options = {
    wasm: write(wasm, faulty),
    config: config && write(`${WASM}/${name}.yaml`, config),
    upgradeFrom: old && write(`${WASM}/${name}.old.wasm`, old),
    profile,
  };
  const tests = [];
  for (const only of vector ? [vector] : await vectorsOf(options)) {
    const module = `${name}_${only}`.toLowerCase().replaceAll('-', '_');
    try {
      const test = await repro({ ...options, only });
      tests.push(
        [`faulty_${module}`, test],
        [`correct_${module}`, mend(test).replaceAll(wasm, twin)],
      );
    } catch (error) {
      if (!(error instanceof ExecutionError)) throw error;
      console.log(`no test: ${module}`);
    }
  }
  return tests;
}

/** The support is compiled once, where there are many tests. */
function writeCrate(tests, isShared) {
  for (const [module, test] of tests)
    write(
      `${TESTS}/${module}.rs`,
      isShared ? test.replace(/^mod support \{[^]*/m, 'use repro as support;\n') : test,
    );
  write(`${TESTS}/main.rs`, tests.map(([module]) => `mod ${module};\n`).join(''));
}

function wrongIn(tests) {
  const args = ['test', '--locked', '--manifest-path', 'contracts/repro/Cargo.toml'];
  const { stdout, error } = spawnSync('cargo', [...args, '--test', 'printed'], {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
    maxBuffer: 2 ** 30,
  });
  if (error) throw error;
  return tests.flatMap(([module, test]) => {
    const [, ending] = new RegExp(`^test ${module}::\\w+ \\.\\.\\. (\\w+)`, 'm').exec(stdout) ?? [];
    const [output = ''] =
      new RegExp(`^---- ${module}::[^]*?(?=^----|^failures)`, 'm').exec(stdout) ?? [];
    // It has to fail at its assertion, which names the rule, and not on the way there.
    const [, rule] = /^\/\/ ([\w-]+):/.exec(test);
    const isRight = module.startsWith('correct_')
      ? ending === 'ok'
      : ending === 'FAILED' &&
        new RegExp(`${rule}|Error\\(`).test(output) &&
        !/was refused/.test(output);
    return isRight ? [] : `${module}: ${ending ?? 'it did not run'}\n${output.slice(0, 600)}`;
  });
}

process.chdir(fileURLToPath(new URL('../..', import.meta.url)));
const wanted = process.argv.slice(2).map((word) => new RegExp(word));
const cases =
  wanted.length === 0
    ? SAMPLE
    : Object.entries(GROUPS).flatMap(([group, list]) =>
        list().filter(({ name }) => wanted.some((word) => word.test(`${group} ${name}`))),
      );
for (const folder of [WASM, TESTS]) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
}
const tests = [];
for (const one of cases) tests.push(...(await testsOf(one)));
writeCrate(tests, wanted.length > 0);
const wrong = wrongIn(tests);
// rustfmt would take them for our own source.
if (wrong.length === 0) rmSync(TESTS, { recursive: true });
console.log(
  [...wrong, `${tests.length / 2} findings, ${wrong.length} tests went wrong`].join('\n'),
);
process.exitCode = wrong.length > 0 || tests.length === 0 ? 1 : 0;
