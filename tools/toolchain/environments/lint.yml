channels: [conda-forge, nodefaults]
dependencies:
  - actionlint=1.7.12
  - clang-tools=21.1.8
  - ruff=0.16.9
