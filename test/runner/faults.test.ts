import { referenceFaults } from '../../scripts/mutation/faults.js';
import { findingsOf } from '../../src/report/findings.js';
import { sampled } from '../thorough.js';
import { RULES, vectorsAbout } from './fault-rules.js';
import { runFault, undecidedIn } from './runs.js';

const FAULTS = referenceFaults();

test('the table has a row for each fault of the reference token, and no other', () => {
  expect(Object.keys(RULES).sort()).toEqual(FAULTS.toSorted());
});

test.each(sampled(3, FAULTS))(
  '%s fails by the rule that names it, with nothing undecided',
  async (fault) => {
    const result = await runFault(fault, { only: vectorsAbout(RULES[fault]) });
    expect(result.status).toBe('NON_CONFORMANT');
    expect(undecidedIn(result)).toEqual([]);

    const rules = findingsOf(result)
      .filter(({ gates }) => gates)
      .map(({ rule }) => rule);
    expect(rules[0]).toBe(RULES[fault]);
  },
);
