import { describeFunction } from '../contract/interface.js';
import { readWasm } from '../contract/wasm.js';
import type { LoadedConfig } from '../corpus/index.js';
import { absenceOf } from '../fixture/methods.js';
import { describeStep } from '../fixture/plan-text.js';
import { bindingOf } from '../fixture/plan.js';
import { findSetup } from '../fixture/setup.js';
import { wasmTarget } from '../fixture/target.js';
import type { Inspection } from '../model/inspection.js';
import type { Profile } from '../model/profile.js';

export async function inspectWasm(
  path: string,
  profile: Profile,
  config?: LoadedConfig,
): Promise<Inspection> {
  const target = await wasmTarget(readWasm(path));
  const { recipe, summary, asConfig } = await findSetup(target, profile, config);
  const { functions, errors } = target.interface;
  return {
    subject: target.subject,
    protocol: target.protocol,
    profile: `${profile.identity.id}@${profile.identity.version}`,
    functions: [...functions.values()].map(describeFunction),
    errors: [...errors]
      .sort(([left], [right]) => left - right)
      .flatMap(([code, names]) => names.map((name) => ({ code, name }))),
    methods: profile.methods.map((method) => {
      const absence = absenceOf(method, recipe);
      const binding = bindingOf(method, recipe);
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
