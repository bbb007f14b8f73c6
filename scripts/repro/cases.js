// Pairs of a faulty contract and its correct twin. A `vector` saves the run that would find one.
import { readFileSync } from 'node:fs';
import { referenceFaults } from '../mutation/faults.js';
import { casesOf, switchesOf, switchOn } from '../mutation/switches.js';

const read = (path) => readFileSync(new URL(`../../test/contracts/${path}`, import.meta.url));

/** The reference token takes its fault in its constructor, so its twin is the same test without that. */
function token(fault, vector) {
  const wasm = read('reference-token.wasm');
  const config = `constructor_args: { fault: ${fault} }\n`;
  const mend = (test) => test.replace(`symbol("${fault}")`, 'val(())');
  return { name: `token_${fault}`, faulty: wasm, correct: wasm, vector, config, mend };
}

function standard(kind, fault, vector) {
  const { wasmOf } = switchesOf(kind);
  return { name: `${kind}_${fault}`, faulty: wasmOf(fault), correct: wasmOf(), vector };
}

function switched(crate, source, mark, example, fault) {
  const wasm = read(`${crate}/${example}.wasm`);
  switchOn(wasm, mark, casesOf(crate, source), fault);
  return wasm;
}

function safety(example, fault, vector) {
  const wasmOf = (names) => switched('safety-contracts', 'fault.rs', 'faults:', example, names);
  const [faulty, correct] = [wasmOf(fault), wasmOf([])];
  return { name: `${example}_${fault}`, faulty, correct, vector, profile: 'safety' };
}

function upgrade(example, change, vector) {
  const wasmOf = (names) => switched('upgrade-contracts', 'change.rs', 'changes:', example, names);
  const [faulty, correct] = [wasmOf(change), wasmOf([])];
  return { name: `${example}_${change}`, faulty, correct, old: correct, vector, profile: 'safety' };
}

/** One of each kind of assertion, across the profiles. */
export const SAMPLE = [
  token('transfer_credits_short', 'transfer-moves-exact-amount'),
  token('transfer_no_auth', 'transfer-unsigned'),
  token('transfer_event_swaps_parties', 'transfer-moves-exact-amount'),
  standard('feed', 'PricesSkipsNewest', 'feed-prices-of-fewer'),
  safety('custody', 'WithdrawOpen', 'safety-settle'),
];

function ofExample(example) {
  const folder = new URL('../../contracts/safety-contracts/examples/', import.meta.url);
  const source = readFileSync(new URL(`${example}.rs`, folder), 'utf8');
  const faults = casesOf('safety-contracts', 'fault.rs');
  return faults
    .filter((fault) => source.includes(`Fault::${fault}`))
    .map((f) => safety(example, f));
}

export const GROUPS = {
  token: () => referenceFaults().map((fault) => token(fault)),
  ...Object.fromEntries(
    ['vault', 'nft', 'feed'].map((kind) => [
      kind,
      () => switchesOf(kind).faults.map((fault) => standard(kind, fault)),
    ]),
  ),
  safety: () =>
    ['custody', 'club', 'gallery', 'market', 'pool', 'registry', 'wallet'].flatMap(ofExample),
  upgrade: () => [
    ...['DecimalsFixed', 'OwnBalanceRenamed', 'AdminRenamed', 'PauseRenamed'].map((change) =>
      upgrade('coin', change),
    ),
    ...['DepositGainsField', 'ClaimRenamed', 'CounterRenamed'].map((change) =>
      upgrade('locker', change),
    ),
  ],
};
