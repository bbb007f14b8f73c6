import { referenceFaults } from '../../scripts/mutation/faults.js';
import { reportDigest } from '../../src/report/digest.js';
import { EXAMPLE_TOKEN, idsWith, run, runFault, TICKET_QUEUE } from '../runner/runs.js';
import { IS_THOROUGH, on, startNode } from './nodes.js';

const ASSET = {
  kind: 'asset',
  asset: 'USD:GBZXN7PIRZGNMHGA7MUUUF4GWPY5AYPV6LY4UV2GL6VJGIQRXFDNMADI',
};

const verdicts = ({ vectors }) => vectors.map(({ id, verdict }) => `${id} ${verdict}`);

test.each([
  ['the example token', EXAMPLE_TOKEN, undefined],
  ['the Stellar Asset Contract', ASSET, 'stellar-asset'],
  ['a contract that is no token', TICKET_QUEUE, 'ticket-queue'],
])('%s gets the same verdicts from both backends', async (_, target, profile) => {
  const embedded = await run(target, { profile });
  const onNode = await run(target, { profile, network: on(await startNode()) });

  expect(verdicts(onNode)).toEqual(verdicts(embedded));
  expect(reportDigest(onNode)).toBe(reportDigest(embedded));
  expect(onNode.status).toBe('CONFORMANT');
  // The rest need an exact ledger, or the most that the token can hold.
  const decided = onNode.vectors.filter(({ backend }) => backend === 'rpc');
  expect(decided.length / onNode.vectors.length).toBeGreaterThan(0.6);
});

const faults = referenceFaults().filter((_, i) => IS_THOROUGH || i % 6 === 0);

test.each(faults)('the fault %s gets the same verdicts from both backends', async (fault) => {
  const only = IS_THOROUGH ? [] : idsWith('failed', await runFault(fault)).slice(0, 2);
  const onNode = await runFault(fault, { only, network: on(await startNode()) });

  expect(verdicts(onNode)).toEqual(verdicts(await runFault(fault, { only })));
  expect(onNode.status).toBe('NON_CONFORMANT');
});
