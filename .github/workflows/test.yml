# Builds and tests each push on Windows and macOS. `.ci/run` is the same for Linux and the browser.
name: Test

on:
  push:
    branches: ["**"]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  desktop:
    strategy:
      fail-fast: false
      matrix:
        runner: [windows-2022, macos-15]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 120
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      # A cold build of Bevy takes about 20 minutes.
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cargo/registry
            target
          key: ${{ matrix.runner }}-${{ hashFiles('Cargo.toml', 'Cargo.lock') }}
      - name: Build and test
        run: |
          source scripts/packages.sh
          install_rust
          cargo test --locked --no-fail-fast --target-dir target
