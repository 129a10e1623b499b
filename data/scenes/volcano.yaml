title: Volcano
about: Lava runs down a mountain into the sea, and builds new land under a cloud of steam.
look: {style: luminous}
materials:
  - {name: magma, like: lava, holds: true, help: Lava that never cools.}
sand:
  size: [300, 200]
  paint:
    - {rect: [120, 146, 180, 54], material: water}
    - {circle: [230, 440, 254], material: sand}
    - {line: [44, 104, -60, 220], radius: 44, material: basalt}
    - {line: [54, 104, 130, 200], radius: 44, material: basalt}
    - {line: [40, 170, 170, 216], radius: 48, material: basalt}
    - {circle: [54, 52, 20], material: empty}
    - {circle: [76, 58, 12], material: empty}
    - {rect: [0, 170, 60, 30], material: basalt}

    # The magma chamber, and the vent above it.
    - {circle: [52, 176, 15], material: magma}
    - {line: [52, 170, 56, 120], radius: 3, material: magma}
    - {line: [56, 120, 55, 73], radius: 2, material: magma}
    - {rect: [56, 60, 7, 1], material: vent}

    # An island with a tree.
    - {circle: [284, 186, 48], material: stone}
    - {rect: [268, 138, 30, 4], material: soil}
    - {circle: [282, 130, 0], material: acorn}
    - {circle: [276, 137, 0], material: grass}
