import { spawnSync } from 'node:child_process';
import { CLI, type Project } from '../cli/project.js';

/** Far above what any case needs, so that only a hang or a blow-up meets them. */
const CAPS = { heapMiB: 256, dataKiB: 1024 * 1024, processorSeconds: 60 };

/** Runs the CLI under caps on memory and processor time. One that meets a cap has no status. */
export function capped(project: Project, args: string) {
  const limits = `ulimit -d ${CAPS.dataKiB}; ulimit -t ${CAPS.processorSeconds}`;
  const command = [process.execPath, `--max-old-space-size=${CAPS.heapMiB}`, CLI];
  const { status, stdout, stderr } = spawnSync(
    'bash',
    ['--norc', '-c', `${limits}; exec "$@"`, 'bash', ...command, ...args.split(' ')],
    { cwd: project.root, env: { PATH: process.env.PATH }, encoding: 'utf8' },
  );
  return { status, output: stdout + stderr };
}
