import { readFileSync } from 'node:fs';
import { stringify } from 'yaml';
import { findProfile, loadConfig, loadCorpus } from '../../../src/corpus/index.js';
import { survey } from '../../../src/corpus/layout.js';
import { configFor, sectionsIn } from '../../../src/library/sections.js';
import { runConformance } from '../../../src/runner/conformance.js';
import { reportOn } from '../output.js';
import { PLAIN_VECTOR, TICKET_QUEUE, TOKEN } from '../samples.js';
import { fileChangerOf } from '../structure.js';

const ACCOUNT = 'GAAZI4TCR3TY5OJHCTJC2A4QSY6CJWJH5IAJTGKIN2ER7LBNVKOCCWN7';
const CONTRACT = 'CDLZFC3SYJYDZT7K67VZ75HPJVIEUVNIXF47ZG2FB2RMQQVU2HHGCYSC';
const MINT = { call: 'mint', args: { to: '$actor', amount: '$amount' } };

const SAMPLES = [
  {
    profile: 'sep-41@1.0',
    vectors: 'own',
    profiles: ['own'],
    constructor_args: { fault: 'transfer_credits_short' },
    waivers: [
      { vector: PLAIN_VECTOR, reason: 'Known.' },
      { rule: 'recipient-credited', reason: 'Known.' },
    ],
  },
  {
    after_deploy: [{ call: 'mint', args: ['$admin', '1000000000000'] }],
    fund: { transfer_from: '$admin' },
    supply: false,
  },
  {
    collaborators: {
      usdc: { asset: 'USDC' },
      queue: { wasm: 'queue.wasm', constructor_args: {} },
      [CONTRACT]: { stand_in: { allows: { arity: 2, returns: 'true' } } },
    },
    after_deploy: [{ call: 'mint', on: 'usdc', args: { to: '$self', amount: 5 } }],
    fund: MINT,
  },
  {
    each_actor: [{ call: 'balance', args: ['$actor'] }],
    after_deploy: [{ call: 'mint', args: { to: ACCOUNT, amount: 1 } }],
    fund: 'write',
    bar: { call: 'burn', args: ['$actor', 0] },
    supply: 'total_supply',
  },
  {
    accounts: ['operator'],
    waivers: [{ rule: 'recipient-credited', until: '2099-01-31', reason: 'Known.' }],
    contracts: {
      token: { wasm: 'token.wasm', fund: MINT },
      queue: {
        wasm: 'queue.wasm',
        collaborators: { coin: { contract: 'token' } },
        waivers: [{ rule: 'a', also: ['b'], in: [PLAIN_VECTOR], baseline: true, reason: 'Old.' }],
      },
    },
  },
].map((data) => ({ data, text: stringify(data) }));

function target(use) {
  return (scratch) => {
    scratch.write('queue.wasm', readFileSync(TICKET_QUEUE));
    scratch.write('own/README', '');
    const change = fileChangerOf(SAMPLES);
    const corpus = loadCorpus();
    return async (random, keep) => {
      const file = scratch.write('estamora.yaml', keep(change(random.pick(SAMPLES), random)));
      await use(loadConfig(file), corpus, random);
      return true;
    };
  };
}

/** Its folders are walked too, unless a changed path leads out of the scratch folder. */
export const config = target((file) => {
  for (const wasm of [undefined, ...sectionsIn(file).map(({ path }) => path)]) {
    const view = configFor(file, wasm);
    const folders = [view.config.vectors ?? [], view.config.profiles ?? []].flat();
    if (!folders.some((folder) => /^[\\/]|\.\./.test(folder))) survey(view.file, view, []);
  }
});

export const configRun = target(async (loaded, corpus, random) => {
  const profile = findProfile(corpus, loaded.config.profile);
  const request = { target: { kind: 'wasm', path: TOKEN }, corpus, profile, config: loaded };
  reportOn(await runConformance({ ...request, only: [PLAIN_VECTOR] }), random);
});
