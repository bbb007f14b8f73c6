// What a manifest says of its family, its signs and the profiles that come with it.
import { listOf, quote, suggest } from '../../model/wording.js';
import { valuesOf, type Bundle } from '../bundle.js';
import { atKey, error, type Problems } from '../problem.js';

function* signsNameMethods({ manifest, catalog }: Bundle): Problems {
  const names = valuesOf(catalog.methods).map(({ name }) => name);
  for (const [index, { of, at_least = 0 }] of (manifest.value.detect ?? []).entries()) {
    for (const [position, name] of catalog.methods ? of.entries() : []) {
      if (names.includes(name)) continue;
      const fix = suggest(name, names, 'The methods are');
      const path = ['detect', index, 'of', position];
      yield error('unknown-method', path, `no method is named ${quote(name)}`, fix);
    }
    if (at_least > of.length) {
      const message = `no contract has ${at_least} of ${of.length} methods`;
      yield error('impossible-sign', ['detect', index, 'at_least'], message, 'Lower it');
    }
  }
}

function* companionsExist({ manifest }: Bundle, bundles: readonly Bundle[]): Problems {
  const refs = bundles.map(({ ref }) => ref);
  for (const [index, ref] of (manifest.value.with ?? []).entries()) {
    if (refs.includes(ref)) continue;
    const fix = `The corpus has ${listOf(refs)}`;
    yield error('unknown-profile', ['with', index], `profile "${ref}" does not exist`, fix);
  }
}

function* familyGivesTheTerms({ manifest, catalog: { terms } }: Bundle): Problems {
  for (const key of ['values', 'states'] as const) {
    if (manifest.value[key] === undefined || !terms || terms.family) continue;
    yield atKey(error('missing-key', [key], `only a family gives ${key}`, 'Add "family"'));
  }
}

export function* termsProblems(bundle: Bundle, { bundles }: { bundles: Bundle[] }): Problems {
  yield* signsNameMethods(bundle);
  yield* companionsExist(bundle, bundles);
  yield* familyGivesTheTerms(bundle);
}
