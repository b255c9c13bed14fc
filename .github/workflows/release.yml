# A tag such as v0.3.0 becomes a release, with the one-file page and the npm package, so that nobody has to build them.
name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions: {}

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 60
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
      - name: Check that the tag is the package's version
        run: |
          version="v$(node --print 'require("./package.json").version')"
          if [ "$GITHUB_REF_NAME" != "$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but package.json says $version."
            exit 1
          fi
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      # Firefox will not run as root in another user's home.
      - run: HOME=/root .ci/run
      # Packing builds again, now with links that point at the public address, which the tests could not follow.
      - name: Pack
        run: |
          mkdir release
          HOME=/root npm pack --pack-destination release
          cp dist/eerlab-offline.html release/
        env:
          EERLAB_PUBLIC_URL: ${{ vars.EERLAB_PUBLIC_URL }}
      - uses: actions/upload-artifact@v6
        with:
          name: release
          path: release
          if-no-files-found: error

  # Apart from the build, so that no package's code runs with the right to write.
  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: release
          path: release
      # A release that was made on GitHub's own page exists already, and only lacks its files.
      - name: Attach the files to the release
        run: |
          if gh release view "$GITHUB_REF_NAME" > /dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" release/* --clobber
          else
            gh release create "$GITHUB_REF_NAME" release/* --verify-tag --title "eerlab $GITHUB_REF_NAME" --notes "$NOTES"
          fi
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          NOTES: |
            Download **eerlab-offline.html** and open it in your browser. There is nothing to install.

            下载 **eerlab-offline.html**，用浏览器打开即可使用，无需安装。

            The `.tgz` file holds the command and the module, for `npm install`.
            See [what has changed](${{ github.server_url }}/${{ github.repository }}/blob/${{ github.ref_name }}/CHANGELOG.md).
