// Finds a section for each contract that has none, and which of them is another's collaborator.
import { dirname, resolve } from 'node:path';
import { parse } from 'yaml';
import { readWasm, sectionsOf } from '../contract/wasm.js';
import type { ConfigFile } from '../corpus/config.js';
import { displayPath } from '../corpus/diagnostic.js';
import type { ConfigDocument, ContractSection } from '../corpus/documents/config.js';
import { DEFAULT_PROFILE, SAFETY } from '../corpus/find-profile.js';
import { configProblems } from '../corpus/rules/config.js';
import type { Collaborator, SetupConfig } from '../model/config.js';
import { ExecutionError } from '../model/errors.js';
import { idOf } from '../model/ids.js';
import type { Inspection } from '../model/inspection.js';
import { isAborted, type Report } from '../report/report.js';
import { isOfAnotherKind } from './contract-kind.js';
import type { NamedContract } from './contracts.js';
import { inspectLoaded } from './inspect.js';
import { loadWith, profilesFor, type CorpusOptions } from './load.js';
import { standardsIn } from './recognition.js';
import { runLoaded } from './run.js';
import { sectionOf } from './sections.js';

type Options = CorpusOptions & { profile?: string };

export class SectionDrafts {
  readonly sections = new Map<string, ContractSection>();
  readonly inspections: Inspection[] = [];
  /** Why a contract has no section, or one that does not work yet. */
  readonly problems: string[] = [];
  readonly notes: string[] = [];

  constructor(
    private readonly file: ConfigFile,
    private readonly options: Options,
  ) {}

  private get all(): Map<string, ContractSection> {
    return new Map([...Object.entries(this.file.config.contracts ?? {}), ...this.sections]);
  }

  async add(contracts: readonly NamedContract[]): Promise<void> {
    const paths = contracts.map(({ path }) => path);
    const { contracts: sections, ...shared } = this.file.config;
    // A config for one contract goes on describing whichever it fits.
    const isForOne = !sections && Object.keys(shared).some((key) => !/waivers|schema/.test(key));
    for (const contract of contracts.filter(({ path }) => !sectionOf(this.file, path, paths))) {
      let name = contract.label;
      for (let count = 2; this.all.has(name); count++) name = `${contract.label}-${count}`;
      const wasm = displayPath(contract.path, dirname(this.file.file));
      try {
        this.sections.set(name, { wasm, ...(isForOne ? {} : await this.found(contract, shared)) });
      } catch (error) {
        if (!(error instanceof ExecutionError)) throw error;
        this.problems.push(`${error.message}\nTo leave it out, add '!${contract.path}' to --wasm.`);
      }
    }
    for (const [name, { collaborators = {} }] of this.sections)
      for (const [role, collaborator] of Object.entries(collaborators))
        await this.link(name, role, collaborator);
  }

  private async found(
    contract: NamedContract,
    shared: ConfigDocument,
  ): Promise<Omit<ContractSection, 'wasm'>> {
    const inspection = await this.inspected(contract);
    const { setup, profile, config } = inspection;
    this.inspections.push(inspection);
    if (setup.problem !== undefined) this.problems.push(`${contract.path}: ${setup.problem}`);
    const found = (parse(config) ?? {}) as SetupConfig;
    const collaborators = Object.entries(found.collaborators ?? {}).filter(
      ([name]) => !Object.hasOwn(shared.collaborators ?? {}, name),
    );
    const accounts = found.accounts?.filter((name) => !shared.accounts?.includes(name)) ?? [];
    const own = Object.entries(found).filter(([key]) => !(key in shared));
    return {
      profile,
      ...(collaborators.length > 0 && { collaborators: Object.fromEntries(collaborators) }),
      ...(accounts.length > 0 && { accounts }),
      ...Object.fromEntries(own),
    };
  }

  /** One that is of no standard gets the safety profile, unless it works as a token. */
  private async inspected({ path }: NamedContract): Promise<Inspection> {
    const { profile: pinned } = this.options;
    const loaded = loadWith(this.file, this.options, [path]);
    const as = (profile?: string): Promise<Inspection> => inspectLoaded(path, loaded, profile);
    if (await isOfAnotherKind(path, profilesFor(loaded, pinned).profile))
      return as(
        pinned === undefined && (await standardsIn(path, loaded)).length > 0 ? undefined : SAFETY,
      );
    const usual = await as(pinned);
    const isNoToken =
      pinned === undefined &&
      usual.profile === DEFAULT_PROFILE &&
      usual.methods.some(({ name, found }) => name === 'transfer' && !found) &&
      (await standardsIn(path, loaded)).length === 0;
    if (!isNoToken) return usual;
    this.notes.push(`${path} was taken for no token, so its section says \`profile: safety\`.`);
    return as(SAFETY);
  }

  /** The real contract takes the place of ours where it fits, and the run is no worse for it. */
  private async link(name: string, role: string, collaborator: Collaborator): Promise<void> {
    const peers = [...this.all].flatMap(([other, section]) =>
      other !== name && this.mayBe(collaborator, section) ? other : [],
    );
    // Any token could be an asset, so there the name has to agree.
    const isNamed = (other: string): boolean => `-${idOf(other)}-`.includes(`-${idOf(role)}-`);
    const [contract, another] = 'asset' in collaborator ? peers.filter(isNamed) : peers;
    const section = this.sections.get(name);
    if (!section || peers.length === 0) return;
    if (contract === undefined || another !== undefined) {
      this.notes.push(
        `If the ${role} of ${name} is ${peers.join(' or ')}, write \`${role}: { contract: ${peers[0] ?? ''} }\` in its section.`,
      );
      return;
    }
    const linked = {
      ...section,
      collaborators: { ...section.collaborators, [role]: { contract } },
    };
    const [before, after] = [await this.tried(name, section), await this.tried(name, linked)];
    if (before && after && isNoWorse(after, before)) this.sections.set(name, linked);
    else
      this.notes.push(
        `The ${role} of ${name} may be ${contract}, but the run went worse with it. To see why, write \`${role}: { contract: ${contract} }\` in its section.`,
      );
  }

  private mayBe(collaborator: Collaborator, { wasm, profile }: ContractSection): boolean {
    if ('asset' in collaborator) return profile === DEFAULT_PROFILE;
    const called = 'stand_in' in collaborator ? Object.keys(collaborator.stand_in) : [];
    if (called.length === 0) return false;
    const { exported } = sectionsOf(readWasm(this.pathOf(wasm)));
    return called.every((name) => exported.has(name));
  }

  private pathOf(wasm: string): string {
    return resolve(dirname(this.file.file), wasm);
  }

  /** Undefined where two contracts would need each other. */
  private async tried(name: string, section: ContractSection): Promise<Report | undefined> {
    const contracts = Object.fromEntries(this.all.set(name, section));
    const config = { ...this.file.config, contracts };
    if ([...configProblems(config)].length > 0) return undefined;
    const wasm = this.pathOf(section.wasm);
    const load = (): ReturnType<typeof loadWith> =>
      loadWith({ ...this.file, config }, this.options, [wasm]);
    return (await runLoaded({ wasm }, load)).report;
  }
}

function isNoWorse(report: Report, other: Report): boolean {
  if (isAborted(report) || isAborted(other)) return !isAborted(report);
  const tally = ({ findings, vectors, functions = [] }: typeof report): number[] => [
    findings.filter(({ gates }) => gates).length,
    vectors.filter(({ verdict }) => verdict === 'undecided').length,
    functions.filter(({ reached }) => !reached).length,
  ];
  const bounds = tally(other);
  return tally(report).every((count, i) => count <= (bounds[i] ?? 0));
}
