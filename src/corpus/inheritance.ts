import type { Waiver } from '../model/waiver.js';
import { idOf } from '../model/ids.js';
import { suggest } from '../model/wording.js';
import {
  isFromConfig,
  lineageOf,
  refsOf,
  type Bundle,
  type Catalog,
  type CatalogSection,
} from './bundle.js';
import { compareText, type Diagnostic } from './diagnostic.js';
import { report } from './document.js';
import { isMapping } from './json.js';
import { lowerCatalog } from './lower/catalog.js';
import { inheritTerms } from './lower/terms.js';
import { error } from './problem.js';

export const UNKNOWN_CATALOG: Catalog = {
  methods: undefined,
  authorization: undefined,
  events: undefined,
  behaviors: undefined,
  invariants: undefined,
  failures: undefined,
  contracts: undefined,
  terms: undefined,
};

/**
 * Gives each bundle the entries of those that it extends. Unless `allRead`, a missing parent may
 * be a bundle that has been reported already.
 */
export function inherit(bundles: Bundle[], allRead: boolean, diagnostics: Diagnostic[]): Bundle[] {
  const byRef = new Map(bundles.map((bundle) => [bundle.ref, bundle]));
  return bundles.map((bundle) => {
    let merged = bundle;
    let parentRef = bundle.manifest.value.extends;
    while (parentRef !== undefined) {
      const parent = byRef.get(parentRef);
      if (parent === undefined || refsOf(merged).includes(parentRef)) {
        if (parentRef === bundle.ref) {
          const message = `profiles extend each other in a circle: ${[...refsOf(merged), parentRef].join(' -> ')}`;
          report(bundle.manifest, [error('extends-cycle', ['extends'], message)], diagnostics);
        } else if (merged === bundle && allRead) {
          const fix = suggest(parentRef, [...byRef.keys()], 'The corpus has');
          const message = `profile "${parentRef}" does not exist`;
          report(
            bundle.manifest,
            [error('unknown-profile', ['extends'], message, fix)],
            diagnostics,
          );
        }
        return { ...merged, catalog: UNKNOWN_CATALOG };
      }
      merged = extend(merged, parent);
      parentRef = parent.manifest.value.extends;
    }
    return merged;
  });
}

function extend(child: Bundle, parent: Bundle): Bundle {
  const [base, own] = [parent.catalog, child.catalog];
  return {
    ...child,
    ancestors: [...child.ancestors, parent],
    digests: [...child.digests, ...parent.digests],
    catalog: {
      methods: overlay(base.methods, own.methods),
      authorization: overlay(base.authorization, own.authorization),
      events: overlay(base.events, own.events),
      behaviors: overlay(base.behaviors, own.behaviors),
      invariants: overlay(base.invariants, own.invariants),
      failures: overlay(base.failures, own.failures),
      contracts: overlay(base.contracts, own.contracts),
      terms: base.terms && own.terms && inheritTerms(base.terms, own.terms),
    },
  };
}

export function baseOf(bundle: Bundle): string | undefined {
  return lineageOf(bundle).find((item) => !isFromConfig(item))?.ref;
}

function baseBundleOf(bundle: Bundle, bundles: readonly Bundle[]): Bundle | undefined {
  const base = baseOf(bundle);
  return bundles.find(({ ref }) => ref === base);
}

export function addedMethodsOf(bundle: Bundle, bundles: readonly Bundle[]): string[] {
  const inherited = baseBundleOf(bundle, bundles)?.catalog.methods;
  return [...(bundle.catalog.methods?.keys() ?? [])].filter((id) => inherited?.has(id) === false);
}

/** What the bundles of a config take away from the corpus's profile, or from its shared vectors. */
export function concessionsOf(bundle: Bundle, bundles: readonly Bundle[]): Waiver[] {
  const excluded = lineageOf(bundle)
    .filter(isFromConfig)
    .flatMap(({ manifest }) => manifest.value.excludes ?? []);
  const base = baseBundleOf(bundle, bundles);
  if (!base || base === bundle) return excluded;
  const own = meaningsOf(bundle.catalog);
  const replaced = [...meaningsOf(base.catalog)]
    .filter(([key, { meaning }]) => own.get(key)?.meaning !== meaning)
    .map(([, { id, section }]) => ({
      rule: id,
      reason: `${bundle.ref} replaces this entry of ${base.ref}'s ${section}.`,
    }));
  return [...excluded, ...replaced];
}

/** What each entry demands, so that the same in another spelling takes nothing away. */
function meaningsOf(
  catalog: Catalog,
): Map<string, { id: string; section: string; meaning: string }> {
  const { contracts, ...sections } = lowerCatalog(catalog);
  const named = [...contracts].map(([id, condition]) => ({ id: idOf(id), condition }));
  return new Map(
    Object.entries({ ...sections, contracts: named }).flatMap(([section, entries]) =>
      entries.map((entry) => {
        const meaning = JSON.stringify(entry, (key, value: unknown) =>
          key === 'summary' ? undefined : inPlainForm(value),
        );
        return [`${section} ${entry.id}`, { id: entry.id, section, meaning }] as const;
      }),
    ),
  );
}

/** Without where a tree says to look for a name, and with its keys in one order. */
function inPlainForm(value: unknown): unknown {
  if (!isMapping(value)) return value;
  const isSpelling = (key: string): boolean =>
    key === 'isImplied' || (key === 'namespace' && value[key] !== 'actor');
  const kept = Object.entries(value).filter(([key]) => !isSpelling(key));
  return Object.fromEntries(kept.sort(([a], [b]) => compareText(a, b)));
}

function overlay<T>(base: CatalogSection<T>, own: CatalogSection<T>): CatalogSection<T> {
  return base && own && new Map([...base, ...own]);
}
