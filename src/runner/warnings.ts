import type { LoadedConfig } from '../corpus/config.js';
import { refOf } from '../corpus/find-profile.js';
import { CHECKS_ALONE } from '../corpus/own-checks.js';
import type { Target } from '../execute/target.js';
import type { Setup } from '../execute/world.js';
import { MAINNET_PROTOCOL } from '../ledger/network.js';
import type { AppliedWaiver } from '../model/result.js';
import { isAboutAnUpgrade } from '../model/safeguard.js';
import { hasLapsed, nameOfWaiver } from '../model/waiver.js';
import { listOf } from '../model/wording.js';

export function protocolWarnings(target: Target): string[] {
  if (target.kind !== 'wasm' || target.protocol <= MAINNET_PROTOCOL) return [];
  return [
    `The wasm is built for protocol ${target.protocol}. Mainnet is known to run ${MAINNET_PROTOCOL}, and refuses a wasm that is newer than itself.`,
  ];
}

export function configWarnings(loaded: LoadedConfig | undefined): string[] {
  const lapsed = (loaded?.config.waivers ?? [])
    .filter(hasLapsed)
    .map((waiver) => `The waiver of ${nameOfWaiver(waiver)} ended on ${waiver.until ?? ''}.`);
  return [...(loaded?.warnings ?? []), ...lapsed];
}

/** One config may serve a fresh run and an upgrade. */
export function waiverWarnings(waivers: readonly AppliedWaiver[], isUpgrade: boolean): string[] {
  return waivers
    .filter(
      (waiver) => waiver.matched === 0 && (isUpgrade || !isAboutAnUpgrade(nameOfWaiver(waiver))),
    )
    .map(
      (waiver) =>
        `The waiver of ${nameOfWaiver(waiver)} matches nothing that failed or was undecided. Remove it, or correct its name.`,
    );
}

/** A team that writes checks for a contract of another kind may not want the standard at all. */
export function standardWarnings({ profile, target }: Setup): string[] {
  const required = profile.methods.filter(({ requirement }) => requirement === 'required');
  const hasNone =
    required.length > 0 && !required.some(({ name }) => target.interface.functions.has(name));
  const offered = required
    .map(({ name }) => name)
    .filter((name) => target.interface.functions.has(name));
  if (profile.terms.family && !hasNone && offered.length <= required.length / 2)
    return [`The contract offers only a subset of ${refOf(profile)}: ${listOf(offered)}.`];
  if (profile.checks.length === 0 || !hasNone) return [];
  return [
    `The contract has no function of ${refOf(profile)}. To judge it by its own checks alone, write \`profile: ${CHECKS_ALONE}\` in estamora.yaml.`,
  ];
}
