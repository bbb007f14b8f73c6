// Adds sections and waivers to an estamora.yaml, and keeps whatever is there, comments too.
import { existsSync, readFileSync } from 'node:fs';
import { isAlias, isSeq, parseDocument, visit, type Document, type Node } from 'yaml';
import type { ContractSection } from '../corpus/documents/config.js';
import { YAML_OPTIONS } from '../corpus/source.js';
import type { Waiver } from '../model/waiver.js';
import { writeTextFile } from '../report/index.js';
import { WORKSPACE_HEADER } from './starter-files.js';

/** Short enough to stand on one line. */
const MAX_FLOW_LENGTH = 70;

export class ConfigEditor {
  readonly isNew: boolean;
  isChanged = false;
  private readonly document: Document;
  private readonly lineBreak: string;

  constructor(readonly path: string) {
    this.isNew = !existsSync(path);
    const text = this.isNew ? WORKSPACE_HEADER : readFileSync(path, 'utf8');
    this.lineBreak = text.includes('\r\n') ? '\r\n' : '\n';
    this.document = parseDocument(text.replaceAll(/\r\n?/g, '\n'), YAML_OPTIONS);
    // That of a file with nothing but comments.
    if (this.document.toJS() === null) this.document.contents = this.document.createNode({});
  }

  async addSections(sections: ReadonlyMap<string, ContractSection>): Promise<void> {
    for (const [name, section] of sections) {
      const key = this.document.createNode(name);
      key.spaceBefore = this.document.has('contracts');
      this.document.setIn(['contracts', key], this.nodeOf(section));
    }
    if (sections.size > 0) await this.save();
  }

  async addWaivers(name: string, waivers: readonly Waiver[]): Promise<void> {
    if (waivers.length === 0) return;
    const path = ['contracts', name, 'waivers'];
    const present = this.document.getIn(path);
    // A list that an alias shares is another section's too.
    if (isSeq(present)) this.unshare(present);
    else {
      const inherited: unknown = isAlias(present) ? present.toJS(this.document) : [];
      this.document.setIn(path, this.document.createNode(inherited));
    }
    for (const waiver of waivers) this.document.addIn(path, this.nodeOf(waiver));
    await this.save();
  }

  private unshare(shared: Node): void {
    visit(this.document, {
      Alias: (_, alias) =>
        alias.source === shared.anchor
          ? this.document.createNode(shared.toJS(this.document))
          : undefined,
    });
  }

  private nodeOf(value: object): Node {
    const whole = this.document.createNode(value, { aliasDuplicateObjects: false });
    visit(whole, {
      Collection(_, node) {
        const data: unknown = node.toJSON();
        const isOfIds = Array.isArray(data) && data.every((item) => typeof item === 'string');
        const isShort = !isSeq(node) && JSON.stringify(data).length <= MAX_FLOW_LENGTH;
        node.flow = node !== whole && (isOfIds || isShort);
      },
    });
    return whole;
  }

  private async save(): Promise<void> {
    const text = this.document.toString({ lineWidth: 0, flowCollectionPadding: true });
    await writeTextFile(this.path, text.replaceAll('\n', this.lineBreak));
    this.isChanged = true;
  }
}
