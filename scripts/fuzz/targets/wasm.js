import { xdr } from '@stellar/stellar-sdk/base';
import { describeFunction } from '../../../src/model/signature.js';
import { wasmOf } from '../../../src/contract/wasm.js';
import { findProfile, loadCorpus } from '../../../src/corpus/index.js';
import { wasmTarget } from '../../../src/execute/target.js';
import { judgeInterface } from '../../../src/properties/interface.js';
import { decodeSpec } from '../../../src/ledger/embedded/host.js';
import { runConformance } from '../../../src/runner/conformance.js';
import { changeBytes, overwriteByte } from '../bytes.js';
import { reportOn } from '../output.js';
import { filesLike, PLAIN_VECTOR } from '../samples.js';
import { changerOf } from '../structure.js';
import { joinModule, splitModule } from '../wasm-sections.js';

const SPEC = 'contractspecv0';
const CODE = 10;

function encoded(entry) {
  try {
    return xdr.ScSpecEntry.fromJson(entry).toXdr();
  } catch {
    // The change left no entry that XDR can hold, so the contract goes without it.
    return Buffer.alloc(0);
  }
}

function wasmChanger() {
  const samples = filesLike('test/contracts/**/*.wasm').map(({ bytes }) => {
    const sections = splitModule(bytes);
    const spec = decodeSpec(sections.find(({ name }) => name === SPEC).body);
    return { bytes, sections, spec, entries: spec.map(encoded) };
  });
  const changeEntry = changerOf(samples.flatMap(({ spec }) => spec));

  return (random) => {
    const { bytes, sections, spec, entries } = random.pick(samples);
    const replaced = (section, body) =>
      joinModule(sections.with(sections.indexOf(section), { ...section, body }));
    const overwritten = (section) =>
      replaced(
        section,
        random.repeat(section.body, (body) => overwriteByte(body, random)),
      );
    const declared = sections.find(({ name }) => name === SPEC);
    const any = random.pick(sections);
    const redeclared = () => {
      const changed = random.repeat(entries, (all) => {
        const at = random.below(spec.length);
        return all.with(at, encoded(changeEntry(spec[at], random)));
      });
      return replaced(declared, Buffer.concat(changed));
    };
    return random.pick([
      () => changeBytes(bytes, random),
      () => joinModule(sections.filter((section) => section !== any)),
      () => joinModule(sections.toSpliced(random.below(sections.length), 0, any)),
      () => replaced(any, changeBytes(any.body, random)),
      () => overwritten(any),
      () => overwritten(declared),
      () => overwritten(sections.find(({ id }) => id === CODE)),
      redeclared,
      redeclared,
    ])();
  };
}

/** As far as the check of its interface. */
export function wasm() {
  const { methods } = findProfile(loadCorpus());
  const changed = wasmChanger();
  return async (random, keep) => {
    const target = await wasmTarget(wasmOf('token.wasm', keep(changed(random))));
    judgeInterface(methods, target.interface);
    target.interface.functions.forEach(describeFunction);
    return true;
  };
}

export function wasmRun(scratch) {
  const corpus = loadCorpus();
  const profile = findProfile(corpus);
  const changed = wasmChanger();
  return async (random, keep) => {
    const target = { kind: 'wasm', path: scratch.write('token.wasm', keep(changed(random))) };
    reportOn(await runConformance({ target, corpus, profile, only: [PLAIN_VECTOR] }), random);
    return true;
  };
}
