import { copyFileSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PACKAGE_ROOT } from '../../src/model/installation.js';
import { Project } from '../cli/project.js';

export const contract = (name: string) => join(PACKAGE_ROOT, `test/contracts/${name}.wasm`);

/** A project with more contracts, by the paths that they are given in it. */
export class Workspace extends Project {
  constructor(contracts: Record<string, string> = {}) {
    super();
    for (const [path, from] of Object.entries(contracts)) this.place(path, from);
  }

  get config(): string {
    return this.path('estamora.yaml');
  }

  place(path: string, from: string): void {
    mkdirSync(dirname(this.path(path)), { recursive: true });
    copyFileSync(from, this.path(path));
  }
}
