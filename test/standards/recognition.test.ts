import { load } from '../../src/library/load.js';
import { standardsIn } from '../../src/library/recognition.js';
import { EXAMPLE_TOKEN, gatingRules, TICKET_QUEUE } from '../runner/runs.js';
import { reference } from '../switches.js';
import { claiming, runRecognised, without } from './contracts.js';

const whole = load({});
const idsOf = (profiles) => profiles.map(({ identity }) => identity.id);
const [vault, nft, feed] = ['vault', 'nft', 'feed'].map((kind) => reference(kind));

test.each([
  ['a token', EXAMPLE_TOKEN, ['sep-41']],
  ['a vault', vault, ['sep-56', 'sep-41']],
  ['a collection', nft, ['sep-50']],
  ['a feed', feed, ['sep-40']],
  ['a contract of no standard', TICKET_QUEUE, []],
  ['a vault with no exits', without(vault, ['withdraw', 'redeem']), ['sep-56', 'sep-41']],
  [
    'a vault with only its views',
    without(vault, ['deposit', 'mint', 'withdraw', 'redeem']),
    ['sep-56', 'sep-41'],
  ],
  ['a collection with no owner_of', without(nft, ['owner_of']), ['sep-50']],
  ['a feed with no history', without(feed, ['price', 'prices']), ['sep-40']],
  ['a token that claims to be a vault', claiming(EXAMPLE_TOKEN, '41,56'), ['sep-56', 'sep-41']],
  ['a claim with a space', claiming(TICKET_QUEUE, '99, 40'), ['sep-40']],
  ['a claim of an unknown standard', claiming(EXAMPLE_TOKEN, '99'), ['sep-41']],
])('%s is recognised, with or without the bundles that it does not need', async (_, wasm, ids) => {
  expect(idsOf(await standardsIn(wasm, whole))).toEqual(ids);
  expect(idsOf(await standardsIn(wasm, load({}, [wasm])))).toEqual(ids);
});

test("a token's run reads no other standard, and has the whole corpus's digest", () => {
  const { corpus } = load({}, [EXAMPLE_TOKEN]);
  expect(idsOf(corpus.profiles).filter((id) => id.startsWith('sep-'))).toEqual(['sep-41']);
  expect(corpus.digest).toBe(whole.corpus.digest);
});

test('a profile that is named is read, whatever the wasm', () => {
  expect(idsOf(load({ profile: 'sep-50' }, [EXAMPLE_TOKEN]).corpus.profiles)).toContain('sep-50');
});

test.each([
  [vault, 'max_mint', 'vault-deposit-first', 'sep-56'],
  [nft, 'token_uri', 'nft-transfer-first', 'sep-50'],
  [feed, 'base', 'feed-publish-first', 'sep-40'],
])('one that lacks a function fails its own standard: %#', async (wasm, name, vector, id) => {
  const result = await runRecognised(without(wasm, [name]), { only: [vector] });
  expect([result.status, result.profile.id, gatingRules(result)]).toEqual([
    'NON_CONFORMANT',
    id,
    [expect.stringContaining(`${name.replace('_', '-')}-signature`)],
  ]);
});
