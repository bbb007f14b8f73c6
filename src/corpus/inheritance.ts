import { isDeepStrictEqual } from 'node:util';

import type { Waiver } from '../model/config.js';
import { isFromConfig, lineageOf, refsOf } from './bundle.js';
import type { Bundle, Catalog, Section } from './bundle.js';
import type { Diagnostic } from './diagnostic.js';
import { report } from './document.js';
import { error } from './problem.js';
import { suggest } from './wording.js';

export const UNKNOWN_CATALOG: Catalog = {
  methods: undefined,
  authorization: undefined,
  events: undefined,
  behaviors: undefined,
  invariants: undefined,
  failures: undefined,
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
  if (!base) return excluded;
  const sections = [
    'methods',
    'authorization',
    'events',
    'behaviors',
    'invariants',
    'failures',
  ] as const;
  const replaced = sections.flatMap((section) =>
    [...(base.catalog[section] ?? [])]
      .filter(
        ([id, { value }]) => !isDeepStrictEqual(bundle.catalog[section]?.get(id)?.value, value),
      )
      .map(([rule]) => ({
        rule,
        reason: `${bundle.ref} replaces this entry of ${base.ref}'s ${section}.`,
      })),
  );
  return [...excluded, ...replaced];
}

function overlay<T>(base: Section<T>, own: Section<T>): Section<T> {
  return base && own && new Map([...base, ...own]);
}
