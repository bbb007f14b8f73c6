import { findProfile, loadCorpus } from '../../src/corpus/index.js';
import { lowerValue } from '../../src/corpus/lower/expression.js';
import { FUNGIBLE } from '../../src/families/fungible/family.js';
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
  ['text', '1500 + 500'],
  ['a sum', arithmetic('+', 1500, 500)],
  ['a product', arithmetic('*', 100, 20)],
  ['a quotient', arithmetic('/', 4001, 2)],
])('an expiry written as %s moves with the ledger', (_, expiry) => {
  const vector = {
    ...approval,
    inputs: { ...approval.inputs, live_until_ledger: lowerValue(expiry) },
  };
  const { inputs } = shifted(
    vector,
    { profile, family: FUNGIBLE },
    vector.fixtures.ledger.sequence + 50_000,
  );
  expect(inputs.live_until_ledger).toEqual(lowerValue('52000'));
});
