import { rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { requireValid } from '../../../src/corpus/index.js';
import { readAnswer } from '../../../src/kay/harness/ask.js';
import { runVector } from '../../../src/kay/harness/run.js';
import {
  encodeRecord,
  loadKayCorpus,
  recordToJson,
  stringifyJson,
} from '../../../src/kay/index.js';
import { PACKAGE_ROOT } from '../../../src/model/installation.js';
import { documentsLike } from '../samples.js';
import { fileChangerOf } from '../structure.js';

const LONGEST_SAMPLE = 8000;

function answerTo({ reference }) {
  const { bytes, root } = encodeRecord(reference);
  const ssz = `0x${Buffer.from(bytes).toString('hex')}`;
  return stringifyJson({ record: recordToJson(reference), ssz, root });
}

function replyOf(stdout) {
  const answer = readAnswer(Buffer.from(stdout));
  return typeof answer === 'string' ? { kind: 'failure', reason: answer } : answer;
}

export function kayVector(scratch) {
  const vectors = documentsLike('vectors/kay/KS-*.json').filter(
    ({ text }) => text.length < LONGEST_SAMPLE,
  );
  const [manifest] = documentsLike('vectors/kay/*manifest.json');
  const change = fileChangerOf(vectors);
  const changeManifest = fileChangerOf([manifest]);
  return async (random, keep) => {
    const sample = random.pick(vectors);
    const contents = random.oneIn(20)
      ? [
          [sample, sample.text],
          [manifest, keep(changeManifest(manifest, random))],
        ]
      : [[sample, keep(change(sample, random))]];
    const files = contents.map(([{ path }, content]) => scratch.write(basename(path), content));
    try {
      const corpus = loadKayCorpus(scratch.root);
      requireValid(corpus);
      const [vector] = corpus.vectors;
      const reply = replyOf(answerTo(vector));
      await runVector(vector, async () => reply);
      return true;
    } finally {
      for (const file of files) rmSync(file);
    }
  };
}

export function kayAnswer() {
  const samples = loadKayCorpus(join(PACKAGE_ROOT, 'vectors/kay'))
    .vectors.map((vector) => ({ vector, text: answerTo(vector) }))
    .filter(({ text }) => text.length < LONGEST_SAMPLE)
    .map((sample) => ({ ...sample, data: JSON.parse(sample.text) }));
  const change = fileChangerOf(samples);
  return async (random, keep) => {
    const sample = random.pick(samples);
    const reply = replyOf(keep(change(sample, random)));
    await runVector(sample.vector, async () => reply);
    return reply.kind === 'answer';
  };
}
