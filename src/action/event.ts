export interface PullRequest {
  number: number;
  head: { sha: string };
  base: { ref: string; sha: string };
}

/** The pull request that this run is for, if any. */
export async function currentPullRequest(): Promise<PullRequest | undefined> {
  const { context } = await import('@actions/github');
  const pull = context.payload.pull_request;
  return isPullRequest(pull) ? pull : undefined;
}

/** The toolkit leaves both ends untyped. GitHub's events give each of them whole. */
function isPullRequest(value: object | undefined): value is PullRequest {
  return value !== undefined && 'head' in value && 'base' in value;
}
