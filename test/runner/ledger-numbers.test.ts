import { findProfile, loadCorpus } from '../../src/corpus/index.js';
import { shifted } from '../../src/scenarios/vectors/ledger-numbers.js';

const profile = findProfile(loadCorpus());
const approval = profile.vectors.find(({ method }) => method === 'approve');
const literal = (value: number) => ({ kind: 'literal', value });
const arithmetic = (op: string, ...values: number[]) => ({
  kind: 'arithmetic',
  op,
  operands: values.map(literal),
});

test.each([
  ['a number', literal(2000)],
  ['a sum', arithmetic('+', 1500, 500)],
  ['a product', arithmetic('*', 100, 20)],
  ['a quotient', arithmetic('/', 4001, 2)],
])('an expiry written as %s moves with the ledger', (_, expiry) => {
  const vector = { ...approval, inputs: { ...approval.inputs, live_until_ledger: expiry } };
  const { inputs } = shifted(vector, profile, vector.fixtures.ledger.sequence + 50_000);
  expect(inputs.live_until_ledger).toEqual(literal(52_000));
});
