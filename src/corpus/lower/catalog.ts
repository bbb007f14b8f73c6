import type { Profile } from '../../model/profile.js';
import { valuesOf, type Catalog } from '../bundle.js';
import {
  lowerAuthorization,
  lowerBehavior,
  lowerEvent,
  lowerFailure,
  lowerInvariant,
  lowerMethod,
} from './entries.js';
import { lowerValue } from './expression.js';

export type ProfileRules = Pick<Profile, Exclude<keyof Catalog, 'terms'>>;

export function lowerCatalog(catalog: Catalog): ProfileRules {
  const methods = valuesOf(catalog.methods).map(lowerMethod);
  const contracts = [...(catalog.contracts ?? [])];
  return {
    methods,
    authorization: valuesOf(catalog.authorization).map(lowerAuthorization),
    events: valuesOf(catalog.events).map((event) => lowerEvent(event, methods)),
    behaviors: valuesOf(catalog.behaviors).map(lowerBehavior),
    invariants: valuesOf(catalog.invariants).map(lowerInvariant),
    failures: valuesOf(catalog.failures).map(lowerFailure),
    contracts: new Map(contracts.map(([name, { value }]) => [name, lowerValue(value)])),
  };
}
