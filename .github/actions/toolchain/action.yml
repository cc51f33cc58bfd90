name: Toolchain
description: Node, micromamba, and the cache into which the npm scripts install everything else.

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v4
      with:
        node-version: 20
        cache: npm
    - uses: mamba-org/setup-micromamba@v2
      with:
        init-shell: none
    - uses: actions/cache@v4
      with:
        path: ~/.cache/perceptron-lab
        key: toolchain-${{ runner.os }}-${{ hashFiles('tools/toolchain/environments/*.yml') }}
