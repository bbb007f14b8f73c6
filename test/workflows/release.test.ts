import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { Project } from '../cli/project.js';
import { expression, runStep, stepOf, workflowAt } from './workflow.js';

const workflow = workflowAt('.github/workflows/release.yml');
const job = workflow.jobs['major-tag'];

test('a release that is no prerelease starts it, with the right to write contents alone', () => {
  expect(Object.keys(workflow.on)).toEqual(['release', 'workflow_dispatch']);
  expect(workflow.on.release).toEqual({ types: ['released'] });
  expect(job.if).toContain('!github.event.release.prerelease &&');
  expect(workflow.permissions).toEqual({});
  expect(job.permissions).toEqual({ contents: 'write' });
});

describe('a run by hand', () => {
  const published = stepOf(job, 'published');

  test('takes its tag from the input, and looks its release up first', () => {
    expect(job.env.TAG).toBe(expression('inputs.tag || github.event.release.tag_name'));
    expect(job.steps[0]).toMatchObject({ id: 'published', if: 'inputs.tag' });
  });

  test.each([
    ['goes on for a published release', 'echo false', 0],
    ['stops for a draft or a prerelease', 'echo true', 1],
    ['stops for a tag with no release', 'return 1', 1],
  ])('%s', (_, gh, status) => {
    const run = `gh() { ${gh}; }\n${published?.run}`;
    expect(runStep({ run }, { TAG: 'v1.0.0' }).status).toBe(status);
  });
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
  function move(name: string, secrets = {}, afterCheckout = () => {}) {
    const cwd = project.path(`checkout-${checkouts++}`);
    git('clone', '--quiet', '.', cwd);
    afterCheckout();
    const script = stepOf(job, 'move')?.run ?? 'false';
    return spawnSync('bash', ['-ec', script], {
      cwd,
      encoding: 'utf8',
      env: { ...env, ...secrets, TAG: name },
    });
  }
  const release = (name: string) => move(name).status;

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
      const race = () => git('tag', '--force', 'v1', newer);
      expect(move('v1.11.0', { RELEASE_TOKEN: 'valid' }, race)).toMatchObject({
        status: 1,
        stdout: expect.stringContaining('another release'),
      });
      expect(v1()).toBe(newer);
    });

    test('needs no valid secret for a push that GitHub takes', () => {
      const commit = tag('v1.11.0');
      project.write('origin/.git/hooks/pre-receive', '#!/bin/sh\n[ "$GH_TOKEN" != expired ]\n');
      chmodSync(project.path('origin/.git/hooks/pre-receive'), 0o755);
      expect(move('v1.11.0', { RELEASE_TOKEN: 'expired' }).status).toBe(0);
      expect(v1()).toBe(commit);
    });

    describe('when a stand-in for GitHub refuses the workflows of a late release', () => {
      let commit: string;
      beforeEach(() => {
        commit = tag('v1.11.0');
        const refusal =
          'refusing to allow a GitHub App to create or update workflow `ci.yml` without `workflows` permission';
        project.write(
          'origin/.git/hooks/pre-receive',
          `#!/bin/sh\n[ "$GH_TOKEN" = valid ] || { echo '${refusal}'; exit 1; }\n`,
        );
        chmodSync(project.path('origin/.git/hooks/pre-receive'), 0o755);
      });

      test('moves it with the secret', () => {
        expect(move('v1.11.0', { RELEASE_TOKEN: 'valid' }).status).toBe(0);
        expect(v1()).toBe(commit);
      });

      test.each(['', 'expired'])('names the remedies when the secret is "%s"', (RELEASE_TOKEN) => {
        const { status, stdout } = move('v1.11.0', { RELEASE_TOKEN });
        expect(status).toBe(1);
        expect(stdout).toMatch(/::error::.*RELEASE_TOKEN/);
        expect(stdout).toContain(`refs/tags/v1:${held} origin ${commit}:refs/tags/v1`);
        expect(v1()).toBe(held);
      });
    });
  });
});
