import type { Conclusion } from './conclusion.js';
import { MAX_BODY_BYTES, type GitHub } from './github.js';
import { stepId } from './identity.js';
import { redacted } from './secrets.js';

/** Anyone can write the marker, so the comment must also be the token's own. */
async function findComment(
  { octokit, repo }: GitHub,
  pullNumber: number,
  marker: string,
): Promise<number | undefined> {
  // REST's /user refuses an app's token, which a workflow's is.
  const { viewer } = await octokit.graphql<{ viewer: { login: string } }>('{ viewer { login } }');
  const logins = [viewer.login, `${viewer.login}[bot]`];
  const pages = octokit.paginate.iterator(octokit.rest.issues.listComments, {
    ...repo,
    issue_number: pullNumber,
    per_page: 100,
  });
  for await (const { data: comments } of pages) {
    const own = comments.find(
      ({ user, body }) => user !== null && logins.includes(user.login) && body?.startsWith(marker),
    );
    if (own) return own.id;
  }
  return undefined;
}

/** Keeps one comment for this step on the pull request. Other events have nowhere to put one. */
export async function upsertComment(github: GitHub, { summary }: Conclusion): Promise<void> {
  const { octokit, repo, commit, pullNumber } = github;
  if (pullNumber === undefined) return;
  const marker = `<!-- estamora:${stepId()} -->`;
  const body = `${marker}\n${redacted(summary(MAX_BODY_BYTES))}\nAt ${commit}.\n`;
  const id = await findComment(github, pullNumber, marker);
  await (id === undefined
    ? octokit.rest.issues.createComment({ ...repo, issue_number: pullNumber, body })
    : octokit.rest.issues.updateComment({ ...repo, comment_id: id, body }));
}
