import { readFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import { parse } from 'yaml';
import { digestOf, findProfile, formatDiagnostic, loadCorpus } from '../../src/corpus/index.js';
import { PACKAGE_ROOT } from '../../src/model/installation.js';

const MUTATING = ['approve', 'burn', 'burn-from', 'transfer', 'transfer-from'];
const READ_ONLY = ['allowance', 'balance', 'decimals', 'name', 'symbol'];

/** Repeats a call of sep-41, to pin a value that sep-41 leaves free. */
const STRICTER_REPEAT = 'asset-has-seven-decimals';

const corpus = loadCorpus();
const sep41 = findProfile(corpus, 'sep-41@1.0');

// A kind of vector that a profile lacks would be a warning.
test('the built-in corpus has neither an error nor a warning', () => {
  expect(corpus.diagnostics.map((diagnostic) => formatDiagnostic(diagnostic))).toEqual([]);
});

describe('sep-41', () => {
  test('requires the ten methods of the standard and no other', () => {
    const required = sep41.methods.filter(({ requirement }) => requirement === 'required');
    expect(required.map(({ id }) => id).sort()).toEqual([...MUTATING, ...READ_ONLY].sort());
  });

  test.each([...MUTATING, ...READ_ONLY])('has a vector in which %s must succeed', (id) => {
    const vectors = sep41.vectors.filter(({ method }) => method === id);
    expect(vectors.map(({ outcome }) => outcome)).toContain('success');
  });

  describe.each([...MUTATING, 'mint', 'clawback'])('requires %s to refuse', (id) => {
    const refusals = sep41.vectors
      .filter(({ method, outcome }) => method === id && outcome === 'failure')
      .map(({ authorization, failure, failure_category }) => ({
        signers: authorization.actors.length,
        category: failure_category ?? sep41.failures.find((each) => each.id === failure)?.category,
      }));

    test('a call with no signer', () => {
      expect(refusals).toContainEqual({ signers: 0, category: 'missing_authorization' });
    });

    test('a call with the wrong signer', () => {
      // Where the caller names the admin, the wrong signer is a stranger who names himself.
      const category = MUTATING.includes(id) ? 'wrong_actor' : 'unauthorized';
      expect(refusals).toContainEqual({ signers: 1, category });
    });
  });
});

test.each(corpus.profiles)(
  'no two vectors of $identity.id make the same call from the same state',
  ({ vectors }) => {
    const byContent = new Map<string, string[]>();
    for (const {
      id,
      method,
      fixtures,
      given = [],
      inputs,
      authorization,
      largest_accepted = null,
    } of vectors) {
      if (id === STRICTER_REPEAT) continue;
      const actors = fixtures.actors.map(({ name, kind }) => `${name} ${kind}`).sort();
      const key = digestOf({
        method,
        fixtures: { ...fixtures, actors },
        given,
        inputs,
        largest_accepted,
        authorization,
      });
      byContent.set(key, [...(byContent.get(key) ?? []), id]);
    }
    expect([...byContent.values()].filter((ids) => ids.length > 1)).toEqual([]);
  },
);

describe.each(['sep-56', 'sep-50', 'sep-40'])('%s', (id) => {
  const { vectors, methods } = findProfile(corpus, id);

  test('gives each vector a rationale of its own', () => {
    const files = globSync(`profiles/${id}/*/vectors/**/*.yaml`, {
      cwd: PACKAGE_ROOT,
      absolute: true,
    });
    const rationales = files.map((file) => parse(readFileSync(file, 'utf8')).rationale);
    expect(rationales).toHaveLength(vectors.length);
    expect(rationales.filter((text, i) => rationales.indexOf(text) < i)).toEqual([]);
  });

  // Otherwise one that always refuses would only leave its vectors undecided.
  test('demands that each required call succeeds, before any other call of it', () => {
    const isPlainSuccess = ({ method, outcome, tier, given = [] }) =>
      outcome === 'success' && tier !== 'interop' && given.every(({ call }) => call !== method);
    const demanded = vectors.filter(isPlainSuccess).map(({ method }) => method);
    const required = methods.filter(
      ({ requirement, mutability }) => requirement === 'required' && mutability === 'mutating',
    );
    expect(required.map((method) => method.id).filter((one) => !demanded.includes(one))).toEqual(
      [],
    );
  });
});
