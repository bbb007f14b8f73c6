import { runDifferential } from '../../scripts/kay/differential.js';
import { randomProgram } from '../../scripts/kay/random-program.js';
import { IS_THOROUGH } from '../thorough.js';

const PROGRAMS = IS_THOROUGH ? 2000 : 100;
const zeroCounts = (counts) => Object.keys(counts).filter((name) => counts[name] === 0);

describe(`${PROGRAMS} random programs on @ethereumjs/vm`, () => {
  let result;
  beforeAll(async () => {
    result = await runDifferential(PROGRAMS);
  }, 900_000);

  test("the normalized journal is the VM's state difference", () => {
    expect(result.disagreeingSeeds).toEqual([]);
  });

  test('every fork, outcome, kind of call, creation, destruction and failure occurs', () => {
    expect(Object.keys(result.exercised)).toContain('opcode SELFDESTRUCT');
    expect(zeroCounts(result.exercised)).toEqual([]);
  });

  test('the same comparison fails for a normalizer that breaks any one invariant', () => {
    expect(Object.keys(result.caught)).toHaveLength(6);
    expect(zeroCounts(result.caught)).toEqual([]);
  });
});

test('a seed names one program', () => {
  expect(randomProgram(7)).toEqual(randomProgram(7));
  expect(randomProgram(7)).not.toEqual(randomProgram(12));
});
