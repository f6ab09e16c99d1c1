# A tag such as v0.2.0 publishes the archives, kata.html and the site. Started by hand on a branch, the
# workflow builds the same files and publishes nothing.
name: Release

on:
  push:
    tags: ["v[0-9]*"]
  workflow_dispatch:

permissions: {}

concurrency: release

jobs:
  archives:
    uses: ./.github/workflows/archives.yml
    permissions:
      contents: read

  site:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup toolchain install stable --profile minimal --no-self-update && rustup default stable
      - run: web/build
      - uses: actions/upload-artifact@v5
        with:
          name: asset-page
          path: web/dist/kata.html
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v4
        with:
          path: web/dist

  publish-release:
    if: github.ref_type == 'tag'
    needs: [archives, site]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          pattern: asset-*
          merge-multiple: true
      - run: sha256sum kata.html >kata.html.sha256 && sha256sum --check ./*.sha256
      - run: gh release create "$GITHUB_REF_NAME" ./* --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

  publish-site:
    needs: publish-release
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
