import { isDeepStrictEqual } from 'node:util';

import { extract } from '../../examples/kay/evm/extract.js';
import { normalize, recordFromJson, transactionOf } from '../../src/kay/index.js';
import { FEATURES, featuresOfResult, watchExecution } from './census.js';
import { FAULTS } from './faults.js';
import { randomProgram } from './random-program.js';

const zeroes = (names) => Object.fromEntries(names.map((name) => [name, 0]));

/**
 * Compares the reference normalizer with the VM on seeds 1 to `programs`. Also counts the programs
 * that showed each feature, and those on which the same comparison caught each wrong normalizer.
 */
export async function runDifferential(programs) {
  const result = {
    disagreeingSeeds: [],
    events: 0,
    exercised: zeroes(FEATURES),
    caught: zeroes(Object.keys(FAULTS)),
  };
  for (let seed = 1; seed <= programs; seed++) {
    const seen = new Set();
    const run = await extract(randomProgram(seed), (evm) => watchExecution(evm, seen));
    const transaction = transactionOf(run);
    const difference = recordFromJson(run.expected_normalized_ssr);
    const agrees = (normalizer) => isDeepStrictEqual(normalizer(transaction), difference);

    if (!agrees(normalize)) result.disagreeingSeeds.push(seed);
    for (const [name, fault] of Object.entries(FAULTS)) if (!agrees(fault)) result.caught[name]++;
    for (const feature of featuresOfResult(run)) seen.add(feature);
    for (const feature of FEATURES) if (seen.has(feature)) result.exercised[feature]++;
    result.events += transaction.journal.length;
  }
  return result;
}
