# Publishes the version that a tag names. docs/releasing.md has the steps.
name: Release

on:
  push:
    tags: ["v*"]

concurrency: release

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/ci.yml

  publish:
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/toolchain

      - name: Check that the tag names the package's version
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"

      # A deployment replaces the whole site, so this branch keeps every version that has been released.
      - name: Check out the published site
        run: |
          branch=$(git ls-remote --heads origin gh-pages) # If it cannot be asked, this step fails.
          if [ -n "$branch" ]; then
            git fetch --depth=1 origin gh-pages:gh-pages
            git worktree add build/pages gh-pages
          else
            git worktree add --orphan -b gh-pages build/pages
          fi

      - name: Build
        env:
          SITE: ${{ vars.SITE_URL || format('https://{0}.github.io/{1}', github.repository_owner, github.event.repository.name) }}
        run: |
          export PERCEPTRON_LAB_PERMANENT_URL="${SITE%/}/v/${GITHUB_REF_NAME#v}/"
          npm run release -- build/pages

      - name: Keep the site in its branch
        working-directory: build/pages
        run: |
          git config user.name "github-actions[bot]"
          git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
          git add --all
          git diff --cached --quiet || git commit --message "Publish $GITHUB_REF_NAME"
          git push origin gh-pages

      # A push with the workflow's own token starts no Pages build.
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/pages
      - id: deploy
        uses: actions/deploy-pages@v5

      - name: Publish the downloads
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          flags=(--verify-tag --generate-notes)
          [[ "$GITHUB_REF_NAME" != *-* ]] || flags+=(--prerelease)
          gh release create "$GITHUB_REF_NAME" "${flags[@]}" build/release/*
