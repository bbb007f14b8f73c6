import { basename, resolve } from 'node:path';

import { arrange, compareText, displayPath, InvalidDocuments } from '../corpus/diagnostic.js';
import type { Diagnostic, Location } from '../corpus/diagnostic.js';
import { combineDigests } from '../corpus/digest.js';
import { report } from '../corpus/document.js';
import type { Document } from '../corpus/document.js';
import { isMapping } from '../corpus/json.js';
import { isFolder } from '../corpus/layout.js';
import { error, warning } from '../corpus/problem.js';
import { ProfileError } from '../model/errors.js';
import type { Digest } from '../model/scalars.js';
import { validateKayManifest, validateKayVector } from './generated/documents.cjs';
import { readJsonFile, reportSome, toJsonDocument } from './json-file.js';
import type { JsonFile } from './json-file.js';
import { kayVectorOf } from './kay-vector.js';
import type { KayVector } from './kay-vector.js';
import { recordFromJson } from './record.js';
import { recordProblems } from './rules/expected-record.js';
import { journalProblems } from './rules/journal.js';
import { manifestProblems } from './rules/manifest.js';
import { namingProblems } from './rules/naming.js';
import { rangeProblems } from './rules/ranges.js';
import { encodeRecord } from './ssz.js';
import { survey } from './survey.js';
import type { Manifest, VectorJson } from './vector.js';

/** Where there is an error among the diagnostics, the rest describes only what could be read. */
export interface KayCorpus {
  /** Absolute. */
  root: string;
  digest: Digest;
  /** By id. */
  vectors: KayVector[];
  vectorCount: number;
  diagnostics: Diagnostic[];
  /** Where the vector declares its id. Undefined if there is no such vector. */
  locateVector: (id: string) => Required<Location> | undefined;
}

/** Reads and checks a folder of vectors. What is wrong with its content is in the diagnostics. */
export function loadKayCorpus(folder: string): KayCorpus {
  const root = resolve(folder);
  if (!isFolder(root)) {
    throw new ProfileError(`${folder} is not a folder. Name the one that holds the KAY vectors.`);
  }
  const files = [...survey(root)];
  const vectorFiles = files.filter(({ kind }) => kind === 'vector');
  if (vectorFiles.length === 0) {
    throw new ProfileError(
      `${folder} holds no KAY vector. A vector is a JSON file named like KS-ST-001.json.`,
    );
  }
  const diagnostics: Diagnostic[] = [];
  const claimed = vectorFiles.map(claimedId);
  const documents = vectorFiles.flatMap(
    (file) => toJsonDocument(file, validateKayVector, diagnostics) ?? [],
  );
  const manifests = files
    .filter(({ kind }) => kind === 'manifest')
    .flatMap((file) => toJsonDocument(file, validateKayManifest, diagnostics) ?? []);
  const byId = indexById(documents, root, diagnostics);
  const vectors = documents.flatMap((document) => checkVector(document, diagnostics) ?? []);

  const present = new Map<string, KayVector | undefined>(claimed.map((id) => [id, undefined]));
  for (const vector of vectors.toReversed()) present.set(vector.id, vector);
  for (const manifest of manifests) {
    reportSome(manifest, manifestProblems(manifest.value, present), diagnostics);
  }
  reportUnlisted(byId, manifests, diagnostics);

  return {
    root,
    digest: combineDigests(documents.map(({ digest }) => digest)),
    vectors: vectors.sort((a, b) => compareText(a.id, b.id)),
    vectorCount: documents.length,
    diagnostics: arrange(diagnostics),
    locateVector: (id) => byId.get(id)?.locate(['vector_id']),
  };
}

/** Of the record that the file shows, whether or not its journal gives that record. */
export function encodingOfVector(file: string): { length: number; root: string } {
  const diagnostics: Diagnostic[] = [];
  const document = toJsonDocument(readJsonFile(resolve(file)), validateKayVector, diagnostics);
  if (document !== undefined) reportSome(document, rangeProblems(document.value), diagnostics);
  if (document === undefined || diagnostics.length > 0) {
    throw new InvalidDocuments(arrange(diagnostics));
  }
  const { bytes, root } = encodeRecord(recordFromJson(document.value.expected_normalized_ssr));
  return { length: bytes.length, root };
}

function claimedId({ file, parsed }: JsonFile): string {
  const id = isMapping(parsed?.data) ? parsed.data.vector_id : undefined;
  return typeof id === 'string' ? id : basename(file, '.json');
}

function indexById(
  documents: Document<VectorJson>[],
  root: string,
  diagnostics: Diagnostic[],
): Map<string, Document<VectorJson>> {
  const byId = new Map<string, Document<VectorJson>>();
  for (const document of documents) {
    const id = document.value.vector_id;
    const first = byId.get(id) ?? document;
    byId.set(id, first);
    if (first === document) continue;
    const message = `${id} is already declared in ${displayPath(first.file, root)}`;
    report(document, [error('duplicate-id', ['vector_id'], message, 'Change the id')], diagnostics);
  }
  return byId;
}

function checkVector(
  document: Document<VectorJson>,
  diagnostics: Diagnostic[],
): KayVector | undefined {
  const outOfRange = [...rangeProblems(document.value)];
  const misnamed = namingProblems(document.value, document.file);
  reportSome(document, [...misnamed, ...outOfRange], diagnostics);
  if (outOfRange.length > 0) return undefined;
  const vector = kayVectorOf(document.value);
  reportSome(document, [...journalProblems(vector), ...recordProblems(vector)], diagnostics);
  return vector;
}

function reportUnlisted(
  byId: Map<string, Document<VectorJson>>,
  manifests: Document<Manifest>[],
  diagnostics: Diagnostic[],
): void {
  if (manifests.length === 0) return;
  const targets = manifests.flatMap(({ value }) => value.vector_targets);
  const listed = new Set(targets.map(({ vector_id }) => vector_id));
  for (const [id, document] of byId) {
    if (listed.has(id)) continue;
    const fix = '`estamora kay root` prints its length and root';
    const problem = warning('manifest-entry', ['vector_id'], `no manifest lists ${id}`, fix);
    report(document, [problem], diagnostics);
  }
}
