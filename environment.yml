# What `make` puts in .deps/ when the system lacks it. The simulation itself needs none of these.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - libfyaml=0.9
  - libpng=1.6
  - zlib=1.3
  - zstd=1.5
  - xxhash=0.8
  - giflib=5.2
  - cmocka=2.0
  - sdl3=3.4
  - imgui=1.92.3
  - implot=0.17
  - font-ttf-ubuntu=0.83
  - font-ttf-dejavu-sans-mono=2.37
