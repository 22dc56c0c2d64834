name: Release
on:
  release:
    types: [released]
permissions: {}
jobs:
  major-tag:
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - name: Move the major tag to this release
        uses: ./
        env:
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ github.event.release.tag_name }}
        with:
          role: release
          run: |
            version=$(node dist/cli/index.js --version)
            if [ "$TAG" != "v$version" ]; then
              echo "::error::The tag is $TAG, but dist/ says $version."
              exit 1
            fi
            refs="repos/$GITHUB_REPOSITORY/git/refs"
            gh api -X PATCH "$refs/tags/${TAG%%.*}" -f sha="$GITHUB_SHA" -F force=true ||
              gh api "$refs" -f ref="refs/tags/${TAG%%.*}" -f sha="$GITHUB_SHA"
