// Cuts one authorization, event or storage write at a time out of a compiled token.
import wabt from 'wabt';

/** Host functions, by the module and name that a contract imports them under. */
const EFFECTS = {
  'a.0': 'authorization',
  'a._': 'authorization',
  'x.1': 'event',
  'l._': 'write',
  'l.2': 'write',
};

const ENTRY_POINTS =
  'allowance approve balance burn burn_from decimals mint name symbol transfer transfer_from'.split(
    ' ',
  );
const KEPT_SECTIONS = ['contractenvmetav0', 'contractspecv0'];
/** A host function that returns nothing gives this. */
const VOID = 'i64.const 2';

const toolkit = await wabt();

function parseFunctions(lines) {
  const types = [];
  const functions = [];
  let current;
  for (const [at, line] of lines.entries()) {
    const type = /^ {2}\(type .*\(func(?: \(param ([^)]*)\))?( \(result)?/.exec(line);
    const header = /^ {2}\((?:import "(.)" "(.)" \()?func \(;\d+;\) \(type (\d+)\)/.exec(line);
    const call = /^\s+call (\d+)/.exec(line);
    if (type) types.push({ arity: type[1]?.split(' ').length ?? 0, returns: Boolean(type[2]) });
    if (header) {
      const effect = EFFECTS[`${header[1]}.${header[2]}`];
      functions.push((current = { ...types[header[3]], effect, calls: [] }));
    }
    if (call) current.calls.push({ at, callee: Number(call[1]) });
  }
  return functions;
}

/** The function and all that it calls. A Set's iterator also visits what is added on the way. */
function closureOf(functions, index) {
  const reached = new Set([index]);
  for (const caller of reached)
    for (const { callee } of functions[caller].calls) reached.add(callee);
  return reached;
}

function assemble(lines, original) {
  const unsigned = (n) => (n < 0x80 ? [n] : [(n & 0x7f) | 0x80, ...unsigned(n >>> 7)]);
  const module = toolkit.parseWat('mutant', lines.join('\n'));
  const code = Buffer.from(module.toBinary({}).buffer);
  module.destroy();
  const sections = KEPT_SECTIONS.flatMap((name) =>
    WebAssembly.Module.customSections(original, name).map((content) => {
      const body = Buffer.concat([
        Buffer.from([name.length]),
        Buffer.from(name),
        Buffer.from(content),
      ]);
      return Buffer.concat([Buffer.from([0, ...unsigned(body.length)]), body]);
    }),
  );
  return Buffer.concat([code, ...sections]);
}

/**
 * A mutant drops one call: to a host function with an effect, or to a function that leads to one
 * and returns nothing. The compiler shares wrappers, so only the latter cuts one method's effect.
 */
export function mutantsOf(wasm) {
  const original = new WebAssembly.Module(wasm);
  const lines = toolkit.readWasm(wasm, {}).toText({}).split('\n');
  const functions = parseFunctions(lines);
  const entries = lines.flatMap((line) => {
    const [, name, index] = /\(export "(\w+)" \(func (\d+)/.exec(line) ?? [];
    return ENTRY_POINTS.includes(name)
      ? [{ name, reach: closureOf(functions, Number(index)) }]
      : [];
  });
  const mutants = functions.flatMap(({ calls }, caller) =>
    calls.flatMap(({ at, callee }) => {
      const { arity, returns, effect } = functions[callee];
      const effects = new Set(
        [...closureOf(functions, callee)].flatMap((i) => functions[i].effect ?? []),
      );
      if (effects.size === 0 || (returns && !effect)) return [];
      const cut = `${'drop '.repeat(arity)}${returns ? VOID : ''}`;
      return {
        name: `${[...effects].join(' and ')}, at line ${at + 1} in function ${caller}`,
        reachedBy: entries.filter(({ reach }) => reach.has(caller)).map(({ name }) => name),
        build: () => assemble(lines.with(at, lines[at].replace(/call \d+/, cut)), original),
      };
    }),
  );
  return { mutants, unchanged: () => assemble(lines, original) };
}
