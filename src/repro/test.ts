// A reproduction as one Rust file: the test, and the support that it needs.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { termsIn } from '../model/claim.js';
import { PACKAGE_ROOT } from '../model/installation.js';
import type { Act, Reproduction, ReproStep } from '../model/reproduction.js';
import { address } from '../model/value.js';
import { Assertion } from './assertion.js';
import { neededSteps } from './needed.js';
import { comment, stringLiteral, Variables } from './syntax.js';
import { Expressions } from './values.js';

const SUPPORT = join(PACKAGE_ROOT, 'contracts', 'repro', 'src', 'lib.rs');
/** The first whose test utilities have all that the support uses. */
const OLDEST_SDK = 22;
const FREE_TO_REFUSE = 'return; // To refuse it is right too.';

function indented(lines: readonly string[]): string[] {
  return lines.map((line) => (line === '' ? line : `    ${line}`));
}

function hexOf(base64: string): string {
  return Buffer.from(base64, 'base64').toString('hex');
}

class Body {
  readonly lines: string[] = [];
  readonly variables = new Variables();
  readonly expressions: Expressions;
  private readonly assets = new Set<string>();
  private now?: ReproStep['clock'];

  constructor(private readonly reproduction: Reproduction) {
    this.expressions = new Expressions(
      reproduction.steps.flatMap(({ act }) => ('wasm' in act ? act.wasm : [])),
    );
  }

  moveTo(clock: ReproStep['clock']): void {
    const { now } = this;
    const time = `${clock.sequence}, ${clock.timestamp}`;
    if (!now)
      this.lines.push(`let mut chain = Chain::new("${this.reproduction.deployer}", ${time});`);
    else if (now.sequence !== clock.sequence || now.timestamp !== clock.timestamp)
      this.lines.push(`chain.move_to(${time});`);
    this.now = clock;
  }

  take({ act, clock, mayBeRefused, isOptional }: ReproStep): void {
    this.moveTo(clock);
    if (act.kind !== 'call') this.lines.push(this.arrangement(act));
    else if (this.assets.has(act.call.contract) && act.call.name === 'trust') this.trust(act);
    else if (isOptional) this.lines.push(`${this.call(act)}; // It may be refused.`);
    else if (mayBeRefused)
      this.lines.push(`if !${this.call(act)}.accepted {`, `    ${FREE_TO_REFUSE}`, '}');
    else this.lines.push(`${this.call(act)}.require();`);
  }

  call({ call, signers }: Extract<Act, { kind: 'call' }>): string {
    const args = this.expressions.call(call);
    return signers
      ? `chain.call_signed_by(${this.expressions.values(signers.map(address))}, ${args})`
      : `chain.call(${args})`;
  }

  /** An asset has that function from protocol 26 on. A contract needs no trustline. */
  private trust({ call: { contract, args } }: Extract<Act, { kind: 'call' }>): void {
    const parties = [address(contract), ...args].map((party) => this.expressions.value(party));
    if (args.some((holder) => holder.kind === 'address' && holder.value.startsWith('G')))
      this.lines.push(`chain.trustline(${parties.join(', ')});`);
  }

  private arrangement(act: Exclude<Act, { kind: 'call' }>): string {
    const { expressions } = this;
    switch (act.kind) {
      case 'account':
        return this.binding(act.address, `chain.account("${act.address}")`);
      case 'asset':
        this.assets.add(act.address);
        return this.binding(
          act.address,
          `chain.asset(${stringLiteral(act.code)}, "${act.issuer}")`,
        );
      case 'upload':
        return this.binding(act.wasm.sha256, `chain.upload(${expressions.code(act.wasm)})`, 'hash');
      case 'deploy': {
        // Its signature is granted like any other, so it needs no code.
        if (act.isActor) return this.binding(act.address, `address("${act.address}")`);
        const parts = [
          stringLiteral(act.label),
          expressions.code(act.wasm),
          expressions.values(act.args),
        ];
        return this.binding(act.address, `chain.deploy(${parts.join(', ')})`, act.label);
      }
      case 'write': {
        const lifetime = act.liveUntil === undefined ? 'None' : `Some(${act.liveUntil})`;
        return `chain.write("${hexOf(act.key)}", "${hexOf(act.xdr)}", ${lifetime});`;
      }
    }
  }

  private binding(place: string, source: string, otherwise = 'party'): string {
    const variable = this.variables.next(this.reproduction.names.get(place) ?? otherwise);
    this.expressions.bound.set(place, variable);
    return `let ${variable} = ${source};`;
  }
}

function bodyOf(reproduction: Reproduction): string[] {
  const { last, claim, clock, names, rule } = reproduction;
  const body = new Body(reproduction);
  const { lines } = body;
  for (const step of neededSteps(reproduction)) body.take(step);
  const assertion = new Assertion(claim, body.expressions, body.variables, names);
  lines.push('');
  if (last) {
    const terms = termsIn(claim);
    const isAboutAcceptance = terms.some(
      (term) => term.kind === 'outcome' && term.of === 'accepted',
    );
    body.moveTo(last.clock);
    lines.push(...assertion.probeLines('before'), `let outcome = ${body.call(last.act)};`);
    if (claim.kind === 'outcome' && isAboutAcceptance)
      lines.push('println!("{}", outcome.refusal);');
    else if (!isAboutAcceptance && last.mayBeRefused)
      lines.push('if !outcome.accepted {', `    ${FREE_TO_REFUSE}`, '}');
    else if (!isAboutAcceptance && last.mayBeRefused === false) lines.push('outcome.require();');
  }
  body.moveTo(clock);
  return [...lines, ...assertion.probeLines('after'), ...assertion.lines(rule)];
}

export function rustTestOf(reproduction: Reproduction): string {
  const { id, rule, requirement, seen, protocol } = reproduction;
  const name = new Variables().next(id);
  const sdk = Math.max(protocol, OLDEST_SDK);
  return [
    ...comment(`${rule}: ${requirement}`),
    ...comment(`Estamora saw ${seen}.`),
    '//',
    ...comment(
      `Save this as tests/${name}.rs in a crate that has soroban-sdk ${sdk} or later, with the feature "testutils", among its dev-dependencies. Build the wasm, and run: cargo test --test ${name}`,
    ),
    '#![allow(unused_variables)]',
    '',
    'use support::*;',
    '',
    '#[test]',
    `fn ${name}() {`,
    ...indented(bodyOf(reproduction)),
    '}',
    '',
    'mod support {',
    ...indented(readFileSync(SUPPORT, 'utf8').trimEnd().split(/\r?\n/)),
    '}',
    '',
  ].join('\n');
}
