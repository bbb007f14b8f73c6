import { explore, inspect } from '../../src/index.js';
import { reportDigest } from '../../src/report/digest.js';
import { on, startNode } from '../rpc/nodes.js';
import { gatingRules, idsWith } from '../runner/runs.js';
import { reference } from '../switches.js';
import { runRecognised } from './contracts.js';

describe.each([
  {
    kind: 'vault',
    only: ['vault-withdraw-at-uneven-rate', 'transfer-moves-exact-amount'],
    explored: ['WithdrawRoundsDown', /^vault-withdraw-rounds-up$/],
    upgraded: ['TotalAssetsIsSupply', 'upgrade-total-assets'],
  },
  {
    kind: 'nft',
    only: ['nft-transfer-from-by-operator', 'nft-batch-of-five'],
    explored: ['TransferIgnoresFrom', /^nft-transfer-refuses-wrong-owner$/],
    upgraded: ['OwnersTemporary', 'upgrade-owner-of'],
  },
  {
    kind: 'feed',
    only: ['feed-publish-unsigned', 'feed-publish-by-stranger'],
    explored: ['PriceRoundsUp', /^feed-price-/],
    upgraded: ['AssetKindsCollide', 'upgrade-lastprice'],
  },
])('the reference $kind', ({ kind, only, explored, upgraded }) => {
  const wasm = reference(kind);

  test('gets the same result from the config that init writes, and from a node', async () => {
    const found = await runRecognised(wasm, { only });
    expect(idsWith('passed', found).sort()).toEqual(only.toSorted());
    const { config } = await inspect({ wasm });
    const stated = await runRecognised(wasm, { only, config });
    expect([stated.setup.rung, reportDigest(stated)]).toEqual([1, reportDigest(found)]);
    const onNode = await runRecognised(wasm, { only, network: on(await startNode()) });
    expect(reportDigest(onNode)).toBe(reportDigest(found));
    expect(onNode.vectors.map(({ backend }) => backend)).toEqual(['rpc', 'rpc']);
  });

  test('is explored, and its fault is found', async () => {
    const [fault, rule] = explored;
    const stop = new AbortController();
    const { findings } = await explore({
      wasm: reference(kind, fault),
      seed: 1,
      workers: 1,
      signal: stop.signal,
      onFinding: (finding) => rule.test(finding.rule) && stop.abort(),
    });
    expect(findings.map((finding) => finding.rule)).toContainEqual(expect.stringMatching(rule));
  });

  test('fails an upgrade that changes an answer', async () => {
    const [fault, entry] = upgraded;
    const result = await runRecognised(reference(kind, fault), {
      upgradeFrom: { kind: 'wasm', path: wasm },
      only: [entry],
    });
    expect(gatingRules(result)).toEqual(['upgrade-keeps-answers']);
  });
});
