channels: [conda-forge, nodefaults]
dependencies:
  - mlxtend=0.24.0
  - numpy=2.5.5
  - scipy=1.18.1
  - scikit-learn=1.9.0
  - matplotlib-base=3.11.2
