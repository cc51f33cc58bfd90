channels: [conda-forge, nodefaults]
dependencies:
  - actionlint=1.7.12
  - clang-tools=22.1.0
  - ruff=0.16.9
