name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0 # A test installs the package from this repository, which npm cannot do from a shallow one.
      - uses: ./.github/actions/toolchain
      - name: Install the programs that only root can
        run: sudo "$(command -v node)" tools/install-programs.mjs
      - run: bash .ci/run
