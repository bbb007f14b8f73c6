// One contract's view of a config: what is shared, with its own section over it.
import { peersIn } from '../model/config.js';
import type { ConfigFile, LoadedConfig } from './config.js';
import { digestOf } from './digest.js';
import type { ContractConfig } from './documents/config.js';
import { isList, isMapping, type Mapping, type Path } from './json.js';
import { sectionsOf, withAllThatTheyNeed } from './rules/config.js';

/** A section adds to these, and replaces any other key. */
const LISTS = ['accounts', 'checks', 'profiles', 'vectors', 'waivers'];
/** They say nothing of how a contract is set up. */
const FOR_JUDGING = ['checks', 'profile', 'profiles', 'upgrade', 'vectors', 'waivers'];

function without(mapping: object, keys: readonly string[]): Mapping {
  return Object.fromEntries(Object.entries(mapping).filter(([key]) => !keys.includes(key)));
}

function listed(value: unknown): unknown[] {
  return value === undefined ? [] : [value].flat();
}

/** A contract that everybody needs, or that such a one needs, does not need those in turn. */
function sharedWith(file: ConfigFile, name?: string): ContractConfig {
  const shared: ContractConfig = without(file.config, ['contracts', '$schema']);
  const peers = peersIn(shared);
  const needed = withAllThatTheyNeed(
    peers.map(([, peer]) => peer),
    sectionsOf(file.config),
  );
  if (name === undefined || !needed.has(name)) return shared;
  const names = peers.map(([collaborator]) => collaborator);
  const others = Object.entries(shared.collaborators ?? {}).filter(([key]) => !names.includes(key));
  return { ...shared, collaborators: Object.fromEntries(others) };
}

function merged(shared: Mapping, own: Mapping): ContractConfig {
  const both = Object.keys(own).filter((key) => key in shared);
  const sums = both.flatMap((key): [string, unknown][] => {
    const [first, second] = [shared[key], own[key]];
    if (key === 'collaborators' && isMapping(first) && isMapping(second))
      return [[key, { ...first, ...second }]];
    return LISTS.includes(key) ? [[key, [...new Set([...listed(first), ...listed(second)])]]] : [];
  });
  return { ...shared, ...own, ...Object.fromEntries(sums) };
}

/** Where a value of the view was written. */
function writtenAt(path: Path, shared: Mapping, own: Mapping, section: Path): Path {
  const [key, step, ...rest] = path;
  if (key === undefined || !(key in shared)) return [...section, ...path];
  const value = own[key];
  if (value === undefined) return path;
  if (key === 'collaborators' && isMapping(value) && step !== undefined && !(step in value))
    return path;
  if (!LISTS.includes(String(key)) || typeof step !== 'number') return [...section, ...path];
  const inherited = listed(shared[key]).length;
  if (step < inherited) return path;
  return [...section, key, ...(isList(value) ? [step - inherited] : []), ...rest];
}

/**
 * Without a name, only what is shared. The digest covers the view and its collaborators' set-up,
 * so no other section has a part in it. `wasmOf` says where a section's contract is now.
 */
export function viewOf(
  file: ConfigFile,
  name: string | undefined,
  wasmOf: (name: string) => string,
): LoadedConfig {
  const { config: value, locate } = file;
  if (!value.contracts) return file;
  const shared = { ...sharedWith(file, name) };
  const own = without(name === undefined ? {} : (sectionsOf(value).get(name) ?? {}), ['wasm']);
  const config = merged(shared, own);
  const peers = new Map(
    peersIn(config).map(([, peer]) => [
      peer,
      { wasm: wasmOf(peer), config: viewOf(file, peer, wasmOf) },
    ]),
  );
  const section = name === undefined ? [] : ['contracts', name];
  return {
    file: file.file,
    config,
    digest: digestOf({ ...config, contracts: setupsOf(peers) }),
    locate: (path, ...rest) => locate(writtenAt(path, shared, own, section), ...rest),
    isOwn: Object.keys(own).some((key) => key !== 'waivers'),
    peers,
  };
}

function setupsOf(peers: LoadedConfig['peers']): Mapping | undefined {
  const setups = [...(peers ?? [])].map(([name, { config: view }]): [string, Mapping] => [
    name,
    { ...without(view.config, FOR_JUDGING), contracts: setupsOf(view.peers) },
  ]);
  return setups.length > 0 ? Object.fromEntries(setups) : undefined;
}
