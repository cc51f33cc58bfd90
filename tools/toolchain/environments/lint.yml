channels: [conda-forge, nodefaults]
dependencies:
  - clang-tools=21.1.8
  - ruff=0.16.9
