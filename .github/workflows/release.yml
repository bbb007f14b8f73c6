# Moves the tag v1, which users' workflows name, to a published release v1.x.y.
name: Release

on:
  release:
    # Unlike `published`, this leaves out a prerelease, and includes one that is promoted.
    types: [released]
  workflow_dispatch:
    inputs:
      tag:
        description: The tag of a published release, such as v1.2.3.
        type: string
        required: true

permissions: {}

jobs:
  major-tag:
    if: ${{ inputs.tag || (!github.event.release.prerelease && startsWith(github.event.release.tag_name, 'v1.')) }}
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    env:
      TAG: ${{ inputs.tag || github.event.release.tag_name }}
    steps:
      - name: Require a published release
        id: published
        if: inputs.tag
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          withheld=$(gh release view --json isDraft,isPrerelease --jq '.isDraft or .isPrerelease' -- "$TAG")
          if [[ "$withheld" != false ]]; then
            echo '::error::That release is a draft or a prerelease, so v1 stays.'
            exit 1
          fi
      - uses: actions/checkout@fbc6f3992d24b796d5a048ff273f7fcc4a7b6c09 # v5.1.0
        with:
          fetch-depth: 0
          persist-credentials: false
      - name: Move v1
        id: move
        env:
          GH_TOKEN: ${{ github.token }}
          RELEASE_TOKEN: ${{ secrets.RELEASE_TOKEN }}
        run: |
          refuse() { echo "::error::$1"; exit 1; }
          is_release() { [[ "$1" =~ ^v1\.(0|[1-9][0-9]*)\.(0|[1-9][0-9]*)$ ]]; }
          version_at() { git show "$1:package.json" | jq -er '"v" + .version'; }

          if ! is_release "$TAG"; then
            echo '::notice::The tag is not of the form v1.x.y, so v1 stays.'
            exit 0
          fi
          commit=$(git rev-parse --verify "refs/tags/$TAG^{commit}")
          # Receipts record this version, and the next release is compared with it.
          version=$(version_at "$commit")
          [[ "$version" == "$TAG" ]] || refuse "The version in package.json is not that of $TAG."

          current=$(git rev-parse --quiet --verify refs/tags/v1 || true)
          if [[ -n "$current" ]]; then
            held=$(version_at "$current")
            is_release "$held" || refuse 'v1 is not at a release. Move or delete it by hand.'
            if printf '%s\n' "$TAG" "$held" | sort --version-sort --check=quiet; then
              echo "::notice::v1 is already at $held, so it stays."
              exit 0
            fi
          fi

          # The lease fails the push if another release moved v1 since the checkout.
          push() {
            git -c credential.helper='!gh auth git-credential' \
              push --force-with-lease="refs/tags/v1:$current" origin "$commit:refs/tags/v1" 2>&1
          }
          said=$(push) && exit 0
          echo "$said"
          # GitHub refuses its own token a commit whose workflows are those of no branch's head.
          [[ "$said" =~ workflows?.\ (permission|scope) ]] ||
            refuse 'v1 was not moved. If another release moved it meanwhile, run this again.'
          # Only now, so that an expired secret holds up no other release.
          if [[ -n "$RELEASE_TOKEN" ]] && GH_TOKEN=$RELEASE_TOKEN push; then
            exit 0
          fi
          refuse "GitHub refused to move v1, since the workflows have changed since $TAG. Set the secret RELEASE_TOKEN to a valid token that can write contents and workflows, and run this again. Or push it yourself: git push --force-with-lease=refs/tags/v1:$current origin $commit:refs/tags/v1"
