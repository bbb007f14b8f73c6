import { fuzz } from '../../scripts/fuzz/fuzz.js';
import { TARGETS } from '../../scripts/fuzz/targets/index.js';
import { Project } from '../cli/project.js';

const project = new Project();

afterAll(() => {
  project.remove();
});

async function crashesIn(targets, inputs: number) {
  const crashes = [];
  const tallies = await fuzz({
    targets,
    inputs,
    seed: 'test',
    first: 0,
    folder: project.root,
    onInput: () => undefined,
    onCrash: (crash) => crashes.push(crash),
  });
  return { crashes, tallies };
}

test('changed inputs of every kind are accepted or get a clear message', async () => {
  const { crashes, tallies } = await crashesIn(TARGETS, 500);
  expect(crashes).toEqual([]);
  expect([...tallies.values()].every(({ inputs }) => inputs > 0)).toBe(true);
});

test('an error that is not one of ours counts as a crash', async () => {
  const careless = { name: 'careless', share: 1, prepare: () => () => JSON.parse('{') };
  expect((await crashesIn([careless], 1)).crashes).toMatchObject([{ name: 'careless' }]);
});
