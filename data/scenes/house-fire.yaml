title: House fire
about: A log rolls off the hearth, and a wooden house burns to the ground. Only the chimney is left.
look: {style: luminous}
sand:
  size: [300, 200]
  edges: open # to let the smoke out
  paint:
    - {rect: [0, 182, 300, 18], material: stone}
    - {rect: [2, 182, 296, 16], material: empty}
    - {rect: [2, 184, 296, 14], material: soil}
    - {rect: [2, 183, 296, 1], material: grass}
    - {rect: [86, 178, 134, 10], material: stone}

    # Walls, floors and the roof.
    - {rect: [90, 100, 120, 78], material: wood}
    - {rect: [94, 103, 112, 34], material: empty}
    - {rect: [94, 140, 112, 35], material: empty}
    - {line: [80, 106, 150, 56], <<: &rafter {radius: 2.5, material: wood}}
    - {line: [210, 99, 150, 56], <<: *rafter}
    - {rect: [149, 58, 2, 80], material: wood}
    - {line: [150, 100, 124, 76], material: wood, radius: 1}
    - {line: [150, 100, 176, 76], material: wood, radius: 1}

    # Stairs, a table, a bed, and a keg in the attic.
    - {line: [98, 174, 130, 140], material: wood, radius: 1}
    - {rect: [140, 162, 26, 2], material: wood}
    - {rect: [143, 164, 2, 11], material: wood}
    - {rect: [161, 164, 2, 11], material: wood}
    - {rect: [104, 130, 32, 3], material: wood}
    - {rect: [104, 123, 2, 14], material: wood}
    - {rect: [134, 127, 2, 10], material: wood}
    - {rect: [120, 90, 12, 10], material: wood}
    - {rect: [121, 91, 10, 9], material: gunpowder}

    # The chimney and the hearth.
    - {rect: [202, 54, 14, 124], material: brick}
    - {rect: [206, 54, 6, 121], material: empty}
    - {rect: [202, 163, 4, 12], material: empty}
    - {rect: [207, 174, 4, 1], material: torch}

    - {circle: [36, 183, 0], material: acorn}
    - {circle: [266, 183, 0], material: acorn}
events:
  - {tick: 60, paint: [{rect: [170, 172, 8, 3], material: ember}]}
