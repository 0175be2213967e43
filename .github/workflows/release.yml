# A tag such as v0.1.0 makes a release with an archive for each system, and publishes the browser
# game on GitHub Pages. docs/players/installing.md says how to set up the repository.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  version:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - name: Check that the tag is the package's version
        run: grep --line-regexp --fixed-strings "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml

  desktop:
    needs: version
    strategy:
      matrix:
        include:
          # A binary needs the C library that it was built with, so it is built in an old system.
          - { runner: ubuntu-24.04, container: "ubuntu:22.04", system: linux-x86_64 }
          - { runner: windows-2022, system: windows-x86_64 }
          - { runner: macos-15, system: macos-arm64 }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    env:
      NAME: beatcrawl-${{ github.ref_name }}-${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - name: Build
        run: |
          source scripts/packages.sh
          if [[ $RUNNER_OS == Linux ]]; then install_packages "${PLAY_PACKAGES[@]}"; fi
          # School computers often lack the Visual C++ runtime.
          if [[ $RUNNER_OS == Windows ]]; then export RUSTFLAGS="-C target-feature=+crt-static"; fi
          install_rust
          cargo build --locked --release --target-dir target
      - name: Archive
        run: |
          mkdir "$NAME" archive
          cp -R README.md LICENSE-* docs levels "$NAME"
          if [[ $RUNNER_OS == Windows ]]; then
            cp target/release/beatcrawl.exe "$NAME"
            7z a "archive/$NAME.zip" "$NAME"
          else
            cp target/release/beatcrawl "$NAME"
            tar -czf "archive/$NAME.tar.gz" "$NAME"
          fi
          "$NAME/beatcrawl" check "$NAME/levels/classic.ron"
      - uses: actions/upload-artifact@v4
        with:
          name: archive-${{ matrix.system }}
          path: archive

  browser:
    needs: version
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: scripts/web build
      - name: Archive
        working-directory: dist
        run: zip -r "beatcrawl-$GITHUB_REF_NAME-web.zip" web
      - uses: actions/upload-artifact@v4
        with:
          name: archive-web
          path: dist/*.zip
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/web

  release:
    needs: [desktop, browser]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: archive-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes beatcrawl-*
        env:
          GH_TOKEN: ${{ github.token }}

  pages:
    needs: browser
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
