import { InvalidArgumentError, Option } from 'commander';
import { TIERS } from '../index.js';

export function corpusOption(): Option {
  return new Option('--corpus <dir>', 'holds profiles/ and vectors/; replaces the built-in corpus');
}

export function configOption(): Option {
  return new Option(
    '--config <file>',
    'the config (default: estamora.yaml or .yml, if there is one)',
  );
}

export function profileOption(): Option {
  return new Option(
    '--profile <id@version>',
    "the profile (default: the config's, or each standard that is recognised); safety for any contract",
  );
}

export function failOnOption(description: string): Option {
  return new Option('--fail-on <tier>', `${description}; safety by default`).choices(TIERS);
}

export function workersOption(): Option {
  return new Option(
    '--workers <n>',
    'how many threads to use, which changes no result (default: one for each core, up to 8)',
  ).argParser(wholeNumber);
}

export function repeatable(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function wholeNumber(value: string): number {
  if (!/^\d+$/.test(value)) throw new InvalidArgumentError('It takes a whole number.');
  return Number(value);
}
