import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { kayVectorOf, loadKayCorpus, runExtractor } from '../../src/kay/index.js';
import { PACKAGE_ROOT } from '../../src/model/installation.js';
import {
  A,
  account,
  B,
  blamed,
  code,
  folderOf,
  journals,
  nonce,
  preState,
  python,
  revert,
  store,
  tstore,
  vector,
} from './vectors.js';

const { describe: withPython, correct, faulty } = python();
const withShell = process.platform === 'win32' ? describe.skip : describe;
const one = kayVectorOf(vector([nonce(1, A, 1)]));

withPython('an extractor in Python', () => {
  test('passes the built-in vectors, random ones, and code around the size of a keccak block', async () => {
    const random = fc.sample(journals, { seed: 7, numRuns: 8 });
    const edges = [
      nonce(1, A, 2n ** 64n - 1n),
      code(1, A, `0x${'5b'.repeat(135)}`),
      code(1, B, `0x${'5b'.repeat(136)}`),
    ];
    const own = [...random, edges].map((events) =>
      kayVectorOf(vector(events, { pre_state: preState })),
    );
    const { vectors } = loadKayCorpus(join(PACKAGE_ROOT, 'vectors/kay'));
    const results = await runExtractor([...vectors, ...own], { command: correct });
    expect(results.filter(({ verdict }) => verdict !== 'passed')).toEqual([]);
  });

  const everything = vector(
    [
      store(1, B, 2, 1),
      store(1, B, 1, 1),
      store(1, B, 3, 1),
      store(1, B, 3, 0),
      tstore(1, B, 4, 1),
      store(2, B, 5, 1),
      revert(2),
      code(1, A, '0x'),
      nonce(1, A, 0),
    ],
    { fork_identifier: 'SHANGHAI', pre_state: { [A]: account({ nonce: 1, code: '0xff' }) } },
  );
  test.each(['minimality', 'determinism', 'ordering', 'rollback', 'isolation', 'fork'])(
    'is caught when it breaks %s',
    async (fault) => {
      const results = await runExtractor([kayVectorOf(everything)], { command: faulty(fault) });
      expect([results[0].verdict, blamed(results)]).toEqual(['failed', [fault]]);
    },
  );
});

async function expectGone(pidFile) {
  const pids = readFileSync(pidFile, 'utf8').trim().split('\n').join(',');
  const states = () => spawnSync('ps', ['-o', 'stat=', '-p', pids], { encoding: 'utf8' }).stdout;
  const living = () =>
    states()
      .split('\n')
      .filter((state) => /^\s*[^Z\s]/.test(state));
  for (let tries = 0; tries < 100 && living().length > 0; tries++) await sleep(20);
  expect(living()).toEqual([]);
}

withShell('a program that gives no answer', () => {
  test.each([
    [
      'crashes',
      "printf 'oh\\033[2J\\nno' >&2; exit 3",
      /exited with code 3\. Its stderr ends: oh\uFFFD\[2J no$/,
    ],
    ['is killed', 'kill -9 $$', /ended by SIGKILL/],
    ['says nothing', 'true', /wrote nothing/],
    ['writes no JSON', 'echo hello', /invalid JSON/],
    ['writes other JSON', 'echo {}', /lacks "record", "ssz" and "root"/],
    ['floods', 'yes', /more than the limit of 64 MiB/],
    ['hangs', "trap '' TERM; wait", /no answer within 0.3 s/],
  ])('%s: it is an execution error, and leaves no process', async (name, command, reason) => {
    const pids = join(folderOf({}), 'pids');
    const [result] = await runExtractor([one], {
      command: `sleep 60 & echo $! >> ${pids}; ${command}`,
      timeoutSeconds: name === 'hangs' ? 0.3 : 30,
    });
    expect(result).toMatchObject({
      outcome: 'execution_error',
      verdict: 'undecided',
      reason: expect.stringMatching(reason),
    });
    await expectGone(pids);
  });

  test('is not started again after a few hangs', async () => {
    const progress = [];
    const results = await runExtractor(Array(20).fill(one), {
      command: 'sleep 60',
      timeoutSeconds: 0.1,
      onProgress: (done) => progress.push(done),
    });
    expect(results.at(-1)).toMatchObject({
      verdict: 'undecided',
      reason: expect.stringMatching(/^Not run/),
    });
    expect(progress.at(-1)).toBe(20);
  });

  test('sees the input alone, with exact nonces, and no secret', async () => {
    const seen = join(folderOf({}), 'seen');
    const note = { note: 'giveaway' };
    const json = vector([{ ...nonce(1, A, 2n ** 63n + 1n), ...note }], {
      description: 'giveaway',
      pre_state: { [A]: account(note) },
    });
    const secrets = [
      'ESTAMORA_SIGNING_KEY',
      'ESTAMORA_RPC_HEADERS',
      'INPUT_SIGNING_KEY',
      'ACTIONS_RUNTIME_TOKEN',
      'GITHUB_TOKEN',
      'GITHUB_OUTPUT',
    ];
    const environment = process.env;
    process.env = {
      ...environment,
      KEPT: 'yes',
      ...Object.fromEntries(secrets.map((name) => [name, 'giveaway'])),
    };
    await runExtractor([kayVectorOf(json)], { command: `{ cat; env; } > ${seen}` });
    process.env = environment;
    const text = readFileSync(seen, 'utf8');
    expect(text).toMatch(/"new_nonce":9223372036854775809[^]*KEPT=yes/);
    expect(text).not.toMatch(/giveaway|KS-ST|account_deltas/);
  });

  test.each(['SIGINT', 'SIGTERM'])('ends with us on %s', async (signal) => {
    const pids = join(folderOf({}), 'pids');
    const script = `import { runCommand } from './src/kay/harness/process.ts'; await runCommand(process.argv[1], '', 60);`;
    const command = `sleep 60 & echo $! > ${pids}.new; mv ${pids}.new ${pids}; wait`;
    const runner = spawn(
      process.execPath,
      ['--import', 'tsx', '--input-type=module', '-e', script, command],
      { cwd: PACKAGE_ROOT },
    );
    while (!existsSync(pids) && runner.exitCode === null) await sleep(20);
    runner.kill(signal);
    expect(await once(runner, 'exit')).toEqual([null, signal]);
    await expectGone(pids);
  });
});
