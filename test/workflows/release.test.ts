import { execFileSync, spawnSync } from 'node:child_process';
import { Project } from '../cli/project.js';
import { stepOf, workflowAt } from './workflow.js';

const workflow = workflowAt('.github/workflows/release.yml');
const job = workflow.jobs['major-tag'];

test('a release that is no prerelease starts it, with the right to write contents alone', () => {
  expect(workflow.on).toEqual({ release: { types: ['released'] } });
  expect(job.if).toContain('!github.event.release.prerelease &&');
  expect(workflow.permissions).toEqual({});
  expect(job.permissions).toEqual({ contents: 'write' });
});

describe('moving v1', () => {
  const env = {
    PATH: process.env.PATH,
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_AUTHOR_NAME: 'test',
    GIT_AUTHOR_EMAIL: 'test@example.org',
    GIT_COMMITTER_NAME: 'test',
    GIT_COMMITTER_EMAIL: 'test@example.org',
  };
  let project: Project;
  const git = (...args: string[]) =>
    execFileSync('git', args, { cwd: project.path('origin'), encoding: 'utf8', env }).trim();
  const v1 = () => git('for-each-ref', '--format=%(objectname)', 'refs/tags/v1');

  function tag(name: string, version = name.slice(1)) {
    project.write('origin/package.json', JSON.stringify({ version }));
    git('add', '.');
    git('commit', '--allow-empty', '-m', name);
    git('tag', '-m', name, name);
    return git('rev-parse', 'HEAD');
  }

  let checkouts = 0;
  function release(name: string, afterCheckout = () => {}) {
    const cwd = project.path(`checkout-${checkouts++}`);
    git('clone', '--quiet', '.', cwd);
    afterCheckout();
    const script = stepOf(job, 'move')?.run ?? 'false';
    return spawnSync('bash', ['-ec', script], { cwd, env: { ...env, TAG: name } }).status;
  }

  beforeEach(() => {
    project = new Project();
    project.write('origin/package.json', '{}');
    git('init', '--quiet', '--initial-branch=main');
  });
  afterEach(() => project.remove());

  test('creates it, and follows each newer release', () => {
    for (const name of ['v1.0.0', 'v1.9.0', 'v1.10.0']) {
      const commit = tag(name);
      expect(release(name)).toBe(0);
      expect(v1()).toBe(commit);
    }
  });

  test('is not held back by a newer tag that has no release', () => {
    const commit = tag('v1.0.0');
    tag('v1.1.0');
    expect(release('v1.0.0')).toBe(0);
    expect(v1()).toBe(commit);
  });

  describe('from v1.10.0', () => {
    let held: string;
    beforeEach(() => {
      held = tag('v1.10.0');
      git('tag', 'v1');
    });

    test.each(['v1.9.1', 'v1.11.0-rc.1', 'v1.11', 'v1.011.0', 'v2.0.0', 'v1.11.0$(false)'])(
      'leaves it for %s',
      (name) => {
        tag(name);
        expect(release(name)).toBe(0);
        expect(v1()).toBe(held);
      },
    );

    test('leaves it when the same release is run again', () => {
      expect(release('v1.10.0')).toBe(0);
      expect(v1()).toBe(held);
    });

    test('refuses a tag whose package.json has another version', () => {
      tag('v1.11.0', '1.10.0');
      expect(release('v1.11.0')).toBe(1);
      expect(v1()).toBe(held);
    });

    test('does not undo a release that moved it after the checkout', () => {
      tag('v1.11.0');
      const newer = tag('v1.12.0');
      expect(release('v1.11.0', () => git('tag', '--force', 'v1', newer))).toBe(1);
      expect(v1()).toBe(newer);
    });
  });
});
