# Tests and publishes the page. In the repository's settings, Pages must have "GitHub Actions" as its source.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions: {}

concurrency:
  group: pages

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    # As root on Debian, the tests install the browsers and other programs that they need, so none is skipped.
    container:
      image: node:22-bookworm
      options: --init --shm-size=2g
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      # Firefox will not run as root in another user's home.
      - run: HOME=/root .ci/run

  # The tests follow links, so they cannot use the build whose links point at the public address.
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - id: site
        uses: actions/configure-pages@v6
      - run: npm run build
        env:
          EERLAB_PUBLIC_URL: ${{ steps.site.outputs.base_url }}/
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    needs: [test, build]
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - id: publish
        uses: actions/deploy-pages@v5
