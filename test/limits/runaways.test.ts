import { writeFileSync } from 'node:fs';
import { Project } from '../cli/project.js';
import { thoroughTest } from '../thorough.js';
import { capped } from './caps.js';
import { RUNAWAYS, tokenThat } from './contracts.js';

let project: Project;

beforeEach(() => {
  project = new Project();
});

afterEach(() => {
  project.remove();
});

describe.each(Object.entries(RUNAWAYS))('a contract that %s without end', (_, instructions) => {
  test('in one method is undecided there, and the next vector runs on a sound host', () => {
    writeFileSync(project.path('runaway.wasm'), tokenThat(instructions, /^decimals$/));
    const { status } = capped(
      project,
      'run --wasm runaway.wasm --only decimals-is-readable --only transfer-moves-exact-amount --report r.json',
    );
    expect(JSON.parse(project.read('r.json')).vectors).toMatchObject([
      { id: 'decimals-is-readable', verdict: 'undecided' },
      { id: 'transfer-moves-exact-amount', verdict: 'passed' },
    ]);
    expect(status).toBe(2);
  });

  test('in its constructor gives no run', () => {
    writeFileSync(project.path('runaway.wasm'), tokenThat(instructions, /^__constructor$/));
    expect(capped(project, 'run --wasm runaway.wasm')).toEqual({
      status: 4,
      output: expect.stringMatching(/Budget/),
    });
  });
});

thoroughTest('a contract that loops in every method gets an answer, and no blame', () => {
  writeFileSync(project.path('runaway.wasm'), tokenThat(RUNAWAYS.loops, /^[a-z]/));
  expect([2, 4]).toContain(capped(project, 'run --wasm runaway.wasm').status);
});

test('explore goes on past a method that loops, and finds nothing in it', () => {
  writeFileSync(project.path('runaway.wasm'), tokenThat(RUNAWAYS.loops, /^burn$/));
  expect(capped(project, 'explore --wasm runaway.wasm --seed 1 --calls 200')).toMatchObject({
    output: expect.stringContaining('0 findings'),
  });
});
