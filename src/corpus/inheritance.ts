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
      if (parent === undefined || merged.lineage.includes(parentRef)) {
        if (parentRef === bundle.ref) {
          const message = `profiles extend each other in a circle: ${[...merged.lineage, parentRef].join(' -> ')}`;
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
    lineage: [...child.lineage, parent.ref],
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

function overlay<T>(base: Section<T>, own: Section<T>): Section<T> {
  return base && own && new Map([...base, ...own]);
}
