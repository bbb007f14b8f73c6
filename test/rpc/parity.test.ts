import { referenceFaults } from '../../scripts/mutation/faults.js';
import { findProfile, loadCorpus } from '../../src/corpus/index.js';
import { reportDigest } from '../../src/report/digest.js';
import { RULES, vectorsAbout } from '../runner/fault-rules.js';
import { EXAMPLE_TOKEN, idsWith, run, runFault, TICKET_QUEUE } from '../runner/runs.js';
import { IS_THOROUGH, sampled } from '../thorough.js';
import { on, startNode } from './nodes.js';

const ASSET = {
  kind: 'asset',
  asset: 'USD:GBZXN7PIRZGNMHGA7MUUUF4GWPY5AYPV6LY4UV2GL6VJGIQRXFDNMADI',
};

const verdicts = ({ vectors }) => vectors.map(({ id, verdict }) => `${id} ${verdict}`);

/** Every eighth vector of a large profile, unless the run is thorough. */
function sampleOf(profile?: string): string[] {
  const { vectors } = findProfile(loadCorpus(), profile);
  if (IS_THOROUGH || vectors.length < 100) return [];
  return vectors.filter((_, i) => i % 8 === 0).map(({ id }) => id);
}

test.each([
  ['the example token', EXAMPLE_TOKEN, undefined],
  ['the Stellar Asset Contract', ASSET, 'stellar-asset'],
  ['a contract that is no token', TICKET_QUEUE, 'ticket-queue'],
])('%s gets the same verdicts from both backends', async (_, target, profile) => {
  const only = sampleOf(profile);
  const embedded = await run(target, { profile, only });
  const onNode = await run(target, { profile, only, network: on(await startNode()) });

  expect(verdicts(onNode)).toEqual(verdicts(embedded));
  expect(reportDigest(onNode)).toBe(reportDigest(embedded));
  expect(onNode).toMatchObject({ status: 'CONFORMANT', warnings: [] });
  // The rest need an exact ledger, or the most that the token can hold.
  const decided = onNode.vectors.filter(({ backend }) => backend === 'rpc');
  const vectors = onNode.vectors.filter(({ id }) => !id.startsWith('safety-'));
  expect(decided.length / vectors.length).toBeGreaterThan(0.6);
});

const faults = sampled(9, referenceFaults());

test.each(faults)('the fault %s gets the same verdicts from both backends', async (fault) => {
  const failing = async () =>
    idsWith('failed', await runFault(fault, { only: vectorsAbout(RULES[fault]) }));
  const only = IS_THOROUGH ? [] : (await failing()).slice(0, 2);
  const onNode = await runFault(fault, { only, network: on(await startNode()) });

  expect(verdicts(onNode)).toEqual(verdicts(await runFault(fault, { only })));
  expect(onNode.status).toBe('NON_CONFORMANT');
});
