import { Option, type Command } from 'commander';
import {
  BACKENDS,
  EXIT_CODES,
  renderVerifications,
  verifyEach,
  type VerifyEachOptions,
} from '../index.js';
import { configOption, corpusOption, failOnOption, profileOption, repeatable } from './options.js';

type Flags = Omit<VerifyEachOptions, 'receipt' | 'keys'> & { key?: string[] };

async function verifyAndPrint(
  receipt: string | undefined,
  { key = [], ...flags }: Flags,
): Promise<void> {
  const verified = await verifyEach({ ...flags, receipt, keys: key });
  const isAccepted = verified.every(({ verification }) => verification.accepted);
  process.exitCode = EXIT_CODES[isAccepted ? 'CONFORMANT' : 'NON_CONFORMANT'];
  process.stdout.write(renderVerifications(verified));
}

export function addVerify(program: Command): void {
  program
    .command('verify')
    .description('accept a receipt only if this wasm passed these requirements')
    .argument('[receipt]', 'the receipt that `run` wrote')
    .option(
      '--wasm <file>',
      'the contract about to be released, or a quoted glob; may be repeated',
      repeatable,
    )
    .option(
      '--upgrade-from <old>',
      'require an upgrade of this wasm, or of the one with this sha256:HEX',
    )
    .option('--subject <file>', "in place of a wasm, a KAY extractor's file")
    .option('--extractor <command>', 'the command for a KAY rerun')
    .option('--key <key>', 'a trusted G… address or PEM file; may be repeated', repeatable)
    .option('--rerun', 'run the vectors again, and require the same report')
    .option(
      '--attested-by <workflow>',
      "in place of a receipt, GitHub's attestation by this workflow, checked with gh",
    )
    .addOption(profileOption())
    .option('--profile-digest <digest>', "require this digest in place of the profile's own")
    .option('--corpus-digest <digest>', "require this digest in place of the corpus's own")
    .addOption(corpusOption())
    .addOption(configOption())
    .addOption(failOnOption('the weakest setting that the run may have had'))
    .option('--allow-waivers', 'accept a run that had waivers')
    .option('--allow-stand-ins', 'accept a run that had stand-in collaborators')
    .option('--repository <owner/name>', 'require a run in this repository')
    .option('--commit <sha>', 'require a run on this commit, in full')
    .addOption(new Option('--backend <backend>', 'require this backend').choices(BACKENDS))
    .option('--max-age <duration>', 'require a receipt no older than this, such as 12h or 7d')
    .action(verifyAndPrint);
}
