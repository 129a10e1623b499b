title: Garden
about: Seeds and acorns fall on bare soil. Flowers, trees, vines and pondweed grow, and then the rabbits come.
look: {style: luminous, sky: day}
sand:
  size: [300, 200]
  spawn:
    - {creature: bird, rect: [100, 50, 120, 40], count: 4}
    - {creature: worm, rect: [20, 176, 80, 16], count: 3}
    - {creature: worm, rect: [196, 178, 90, 16], count: 2}
    - {creature: fish, rect: [130, 172, 28, 8], count: 3}
  paint:
    # The arch, which the ground covers to half its height.
    - {circle: [238, 140, 44], material: brick}
    - {circle: [238, 140, 38], material: vine}
    - {circle: [238, 141, 38], material: empty}
    - {rect: [190, 140, 100, 50], material: empty}
    - {rect: [194, 140, 6, 40], material: brick}
    - {rect: [277, 140, 6, 40], material: brick}
    - {circle: [226, 96, 0], material: moss}

    # The pond: half of a hollow disc.
    - {circle: [144, 158, 38], material: stone}
    - {circle: [144, 158, 35], material: water}
    - {rect: [104, 118, 82, 47], material: empty}
    - {rect: [111, 165, 67, 2], material: empty}
    - {circle: [128, 188, 0], material: plant}
    - {circle: [146, 192, 0], material: plant}
    - {circle: [163, 186, 0], material: plant}

    - {circle: [40, 330, 176], <<: &ground {material: soil, only_empty: true}}
    - {rect: [0, 168, 110, 32], <<: *ground}
    - {rect: [179, 168, 121, 32], <<: *ground}
    - {rect: [100, 172, 90, 28], <<: *ground}

    - {circle: [30, 120, 0], material: acorn}
    - {circle: [78, 100, 0], material: acorn}
    - {rect: [4, 130, 100, 1], material: seed, fill: 0.09}
    - {rect: [204, 150, 70, 1], material: seed, fill: 0.1}
events:
  - tick: 240
    paint:
      - {circle: [40, 153, 0], material: grass}
      - {circle: [102, 165, 0], material: grass}
      - {circle: [186, 167, 0], material: grass}
      - {circle: [240, 167, 0], material: grass}
      - {circle: [292, 167, 0], material: grass}
  - {tick: 900, spawn: [{creature: rabbit, rect: [20, 140, 70, 6], count: 3}, {creature: rabbit, rect: [210, 156, 56, 6], count: 2}]}
