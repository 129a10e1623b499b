title: Layers
about: A shaken mix sorts itself by density, into helium, oil, water and sand.
sand:
  size: [300, 200]
  paint:
    - {rect: [0, 30, 300, 170], material: water, fill: 0.6}
    - {rect: [0, 30, 300, 170], material: oil, fill: 0.3}
    - {rect: [0, 30, 300, 170], material: sand, fill: 0.22}
    - {rect: [0, 30, 300, 170], material: helium, fill: 0.06}
