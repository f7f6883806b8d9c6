name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    # Each platform is built on its own system, where its signing tools are.
    strategy:
      matrix:
        include:
          - { platform: win-x64, runner: windows-latest }
          - { platform: osx-arm64, runner: macos-latest }
          - { platform: osx-x64, runner: macos-latest }
          - { platform: linux-x64, runner: ubuntu-latest }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    env:
      PLATFORM: ${{ matrix.platform }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: denoland/setup-deno@v2
        with:
          deno-version: v2.9.x
      - uses: actions/setup-dotnet@v4
        with:
          dotnet-version: 10.0.x

      - name: Build against the vendors' packages
        run: deno task release --platform "$PLATFORM" --only build

      # The command gets the folder of built files, and signs them in place. See docs/release.md.
      - name: Sign
        if: vars.SIGN_COMMAND != ''
        env:
          SIGN_COMMAND: ${{ vars.SIGN_COMMAND }}
          SIGNING_SECRET: ${{ secrets.SIGNING_SECRET }}
        run: bash -c "$SIGN_COMMAND" sign "artifacts/release/$PLATFORM"

      - name: Pack
        run: deno task release --platform "$PLATFORM" --only pack

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.platform }}
          path: dist/release/cadbridge-*
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          test -f "cadbridge-${GITHUB_REF_NAME#v}-win-x64.zip" || { echo "The tag is not the version in deno.json" >&2; exit 1; }
          sha256sum cadbridge-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes cadbridge-* SHA256SUMS
