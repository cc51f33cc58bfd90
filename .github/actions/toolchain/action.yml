name: Toolchain
description: Node, micromamba, and the cache into which the npm scripts install everything else.

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v6
      with:
        node-version: 20
        cache: npm
    - uses: mamba-org/setup-micromamba@v3
      with:
        init-shell: none
    - uses: actions/cache@v5
      with:
        path: ~/.cache/perceptron-lab
        key: toolchain-${{ runner.os }}-${{ hashFiles('tools/toolchain/environments/*.yml') }}
