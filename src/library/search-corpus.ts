import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { digestOf, schemaProblems } from '../corpus/index.js';
import { messageOf } from '../model/errors.js';
import { writeJsonFile } from '../report/index.js';
import type { RouteStore } from '../scenarios/explore/index.js';
import {
  isRouteCall,
  plainCallOf,
  type Route,
  type StoredRoute,
} from '../scenarios/explore/route.js';
import { PARTIES } from '../setup/parties.js';
import { validateSearchSequence } from './generated/sequence.cjs';

/** A file for each sequence, named by its content, so that the folders of several machines can be merged. */
export class SearchCorpus implements RouteStore {
  readonly warnings: string[] = [];
  readonly stored: StoredRoute[];
  added = 0;

  constructor(
    private readonly folder: string,
    private readonly wasm: string,
  ) {
    const files = globSync('sequence-*.json', { cwd: folder }).sort();
    this.stored = files.flatMap((file) => this.read(join(folder, file)));
  }

  /** Shortest first, so that each thing is learnt from the plainest sequence that shows it. */
  routesOf(profile: string): { route: Route; isStudied: boolean }[] {
    return this.stored
      .filter((route) => route.profile === profile)
      .sort((a, b) => a.steps.length - b.steps.length)
      .map((route) => ({ route, isStudied: route.wasm === this.wasm }));
  }

  async keep(profile: string, { start, setup, steps: drawn }: Route): Promise<void> {
    const steps = drawn.map((step) => (isRouteCall(step) ? plainCallOf(step) : step));
    const route: StoredRoute = { format_version: 1, profile, wasm: this.wasm, start, setup, steps };
    const file = join(
      this.folder,
      `sequence-${digestOf([profile, start, setup, steps]).slice(-16)}.json`,
    );
    if (existsSync(file)) return;
    await writeJsonFile(file, route);
    this.added += 1;
  }

  /** A cache may hold anything, and a search goes on without it. */
  private read(file: string): StoredRoute[] {
    try {
      const route: unknown = JSON.parse(new TextDecoder().decode(readFileSync(file)));
      if (!validateSearchSequence(route))
        throw new Error(schemaProblems(validateSearchSequence, route)[0]?.message);
      const signers = route.steps
        .filter(isRouteCall)
        .flatMap(({ wrong_signer: signer }) => (signer && 'actor' in signer ? signer.actor : []));
      const stranger = signers.find((name) => !PARTIES.includes(name));
      if (stranger !== undefined) throw new Error(`there is no actor "${stranger}"`);
      return [route];
    } catch (error) {
      this.warnings.push(`${file} was left out: ${messageOf(error)}`);
      return [];
    }
  }
}
