// A corpus of one bundle with one changed file. Where it is still valid, it runs.
import { rmSync } from 'node:fs';
import { loadCorpus, requireValid } from '../../../src/corpus/index.js';
import { runConformance } from '../../../src/runner/conformance.js';
import { reportOn } from '../output.js';
import { documentsLike, FEED, TICKET_QUEUE, TOKEN } from '../samples.js';
import { fileChangerOf } from '../structure.js';

const BUNDLES = {
  token: {
    wasm: TOKEN,
    documents: 'profiles/sep-41/1.0/*.yaml',
    vectors: ['vectors/{common,sep-41}/**/*.yaml', 'profiles/sep-41/1.0/vectors/**/*.yaml'],
  },
  feed: {
    wasm: FEED,
    documents: 'profiles/sep-40/1.0/*.yaml',
    vectors: ['profiles/sep-40/1.0/vectors/**/*.yaml'],
  },
  queue: {
    wasm: TICKET_QUEUE,
    documents: 'profiles/examples/ticket-queue/*.yaml',
    vectors: ['profiles/examples/ticket-queue/vectors/**/*.yaml'],
  },
};

/** A folder that a manifest includes may not be empty, and a bundle must own a negative vector. */
function oneOfEachFolder(vectors) {
  const folderOf = ({ path }) => /^vectors\/[^/]+|.*(?=\/)/.exec(path)[0];
  const negativesLast = vectors.toSorted(
    (a, b) => (a.data.kind === 'negative') - (b.data.kind === 'negative'),
  );
  return [...new Map(negativesLast.map((vector) => [folderOf(vector), vector])).values()];
}

export function writeSmallCorpus(scratch, name) {
  const documents = documentsLike(BUNDLES[name].documents);
  const vectors = documentsLike(BUNDLES[name].vectors);
  const standing = [...documents, ...oneOfEachFolder(vectors)];
  for (const { path, text } of standing) scratch.write(path, text);
  requireValid(loadCorpus({ root: scratch.root }));
  return { documents, vectors, standing };
}

function target(name, part) {
  return (scratch) => {
    const { wasm } = BUNDLES[name];
    const { documents, vectors, standing } = writeSmallCorpus(scratch, name);
    const change = fileChangerOf([...documents, ...vectors]);

    return async (random, keep) => {
      const sample = random.pick(part === 'vectors' ? vectors : documents);
      const file = scratch.write(sample.path, keep(change(sample, random)));
      try {
        const corpus = loadCorpus({ root: scratch.root });
        requireValid(corpus);
        const [profile] = corpus.profiles;
        const vector =
          profile.vectors.find(({ id }) => id === sample.data.id) ?? random.pick(profile.vectors);
        const request = { target: { kind: 'wasm', path: wasm }, corpus, profile };
        reportOn(await runConformance({ ...request, only: vector && [vector.id] }), random);
        return true;
      } finally {
        if (standing.includes(sample)) scratch.write(sample.path, sample.text);
        else rmSync(file);
      }
    };
  };
}

export const tokenVector = target('token', 'vectors');
export const tokenProfile = target('token', 'documents');
export const feedVector = target('feed', 'vectors');
export const feedProfile = target('feed', 'documents');
export const queueVector = target('queue', 'vectors');
export const queueProfile = target('queue', 'documents');
