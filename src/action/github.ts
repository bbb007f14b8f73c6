import type { getOctokit } from '@actions/github';
import { currentPullRequest } from './event.js';

const REQUEST_SECONDS = 15;

/** A check run's summary may have 65,535 characters, and a comment one more. */
export const MAX_BODY_BYTES = 65_000;

export interface GitHub {
  octokit: ReturnType<typeof getOctokit>;
  repo: { owner: string; repo: string };
  /** On a pull request its head: GITHUB_SHA is then a merge commit, whose checks nobody sees. */
  commit: string;
  pullNumber?: number;
}

export async function connect(token: string | undefined): Promise<GitHub> {
  if (token === undefined) throw new Error('The input "github-token" is empty.');
  const { context, getOctokit } = await import('@actions/github');
  const octokit = getOctokit(token);
  // A hook, since `paginate` does not pass a request's own options on.
  octokit.hook.before('request', (options) => {
    options.request = { ...options.request, signal: AbortSignal.timeout(REQUEST_SECONDS * 1000) };
  });
  const pull = await currentPullRequest();
  return {
    octokit,
    repo: context.repo,
    commit: pull?.head.sha ?? context.sha,
    pullNumber: pull?.number,
  };
}
