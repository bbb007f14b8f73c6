import { accepts, append, PROFILE, refuses, SHARED } from './sample.js';

const manifest = (text: string) => append(PROFILE, `${text}\n`);
const given = (...steps: string[]) =>
  append(SHARED, `given:\n${steps.map((step) => `  - ${step}\n`).join('')}`);

refuses([
  [
    'a sign of an unknown method',
    manifest('detect: [{ of: [»transfre] }]'),
    'unknown-method',
    'Did you mean "transfer"?',
  ],
  [
    'a sign that nothing can show',
    manifest('detect: [{ of: [transfer], at_least: »2 }]'),
    'impossible-sign',
    '2 of 1',
  ],
  ['a companion that is absent', manifest('with: [»gone@1.0]'), 'unknown-profile', 'gone@1.0'],
  ['states without a family', manifest('»states: { full: It is }'), 'missing-key', 'family'],
  [
    'a name that is used before it is given',
    given('{ assume: »held > 0, otherwise: none }', '{ let: { held: balance(alice) } }'),
    'unknown-name',
    'held',
  ],
  ['a wait that is no number', given('wait: »alice'), 'type-mismatch', 'a wait'],
]);

accepts([
  [
    'a name, an assumption and a wait',
    given(
      'let: { held: balance(alice) }',
      '{ assume: held > 0, otherwise: none }',
      'wait: held',
      'wait: 5',
    ),
  ],
]);
