channels: [conda-forge, nodefaults]
dependencies:
  - emscripten=4.0.9
  - cmake=4.4.4
  - ninja=1.13.2
