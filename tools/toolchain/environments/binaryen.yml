channels: [conda-forge, nodefaults]
dependencies:
  - binaryen=121
