import { readWasm } from '../contract/wasm.js';
import { absenceOf } from '../execute/methods.js';
import { bindingOf } from '../execute/plan.js';
import { wasmTarget } from '../execute/target.js';
import { findGeneralSetup, findSetup } from '../families/index.js';
import type { Inspection } from '../model/inspection.js';
import type { ProfileChoice } from '../model/profile.js';
import { describeFunction } from '../model/signature.js';
import { describeStep } from '../setup/plan-text.js';
import { withPeers } from './peers.js';
import type { Sources } from './set-up.js';
import { profilesOf } from './standards.js';

export async function inspectWasm(
  path: string,
  given: ProfileChoice & Sources,
): Promise<Inspection> {
  const request = await withPeers(given);
  const target = await wasmTarget(readWasm(path));
  const [profile] = profilesOf(target, request);
  const find = profile.safeguards.length > 0 ? findGeneralSetup : findSetup;
  const { setup, summary, asConfig } = await find(target, profile, request.config);
  const { functions, errors } = target.interface;
  return {
    subject: target.subject,
    protocol: target.protocol,
    profile: `${profile.identity.id}@${profile.identity.version}`,
    functions: [...functions.values()].map(describeFunction),
    errors: [...errors]
      .sort(([left], [right]) => left - right)
      .flatMap(([code, names]) => names.map((name) => ({ code, name }))),
    methods: setup.profile.methods.map((method) => {
      const absence = absenceOf(method, setup);
      const binding = bindingOf(method, setup);
      return {
        name: method.name,
        found: !absence,
        detail: absence?.reason ?? (binding ? describeStep(binding.template) : 'as declared'),
      };
    }),
    setup: summary,
    config: asConfig,
  };
}
