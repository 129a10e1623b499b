title: Oasis
about: Coloured sand pours onto the dunes, and a spring runs from bowl to bowl down to an oasis, where fish swim and ants dig.
look: {style: luminous, sky: day}
materials:
  - {name: rose sand, hidden: true, like: sand, color: "#dd7f6b", help: "Sand, dyed rose."}
  - {name: pale sand, hidden: true, like: sand, color: "#e6d8b8", help: "Sand, bleached pale."}
  - {name: seep, hidden: true, like: wall, color: "#7f8794", rules: {touching: empty, side: down, chance: 0.12, other_becomes: water}, help: Keeps the jar from running dry.}
  - {name: overflow, hidden: true, like: seep, rules: {touching: liquid, other_becomes: empty}, help: Keeps the oasis at its level.}
sand:
  size: [300, 200]
  spawn:
    - {creature: fish, rect: [170, 176, 70, 10], count: 5}
    - {creature: bird, rect: [130, 30, 60, 50], count: 4}
    - {creature: ant, rect: [8, 140, 30, 4], count: 4}
  paint:
    # Three bowls, each a disc with a hollow in it and its top cut away.
    - {circle: [232, 104, 40], material: stone}
    - {circle: [232, 104, 37], material: water}
    - {rect: [190, 62, 85, 70], material: empty}
    - {circle: [208, 84, 30], material: stone}
    - {circle: [208, 84, 27], material: water}
    - {rect: [176, 52, 65, 51], material: empty}
    - {circle: [232, 58, 28], material: stone}
    - {circle: [232, 58, 25], material: water}
    - {rect: [202, 28, 61, 47], material: empty}

    # The jar, and its first drops.
    - {circle: [232, 32, 28], material: stone}
    - {circle: [232, 32, 25], material: water}
    - {rect: [202, 2, 61, 10], material: empty}
    - {rect: [232, 56, 1, 19], material: water}
    - {rect: [229, 0, 7, 3], material: seep}

    # The oasis.
    - {rect: [120, 170, 180, 30], material: water}

    # Dunes: the tops of large discs, one inside another.
    - {circle: [240, 388, 195], material: sand}
    - {circle: [312, 238, 76], material: sand}
    - {circle: [314, 243, 74], material: rose sand}
    - {circle: [316, 248, 72], material: pale sand}
    - {circle: [104, 290, 132], material: sand}
    - {circle: [102, 294, 130], material: pale sand}
    - {circle: [100, 298, 130], material: rose sand}
    - {circle: [98, 305, 130], material: sand}
    - {circle: [14, 268, 120], material: pale sand}
    - {circle: [12, 272, 119], material: sand}
    - {circle: [10, 277, 117], material: rose sand}
    - {circle: [8, 282, 116], material: pale sand}
    - {circle: [6, 286, 115], material: sand}
    - {circle: [4, 294, 114], material: rose sand}

    - {rect: [284, 162, 3, 5], material: overflow}

    # The funnel: bands of sand, trimmed to a point by two thick strokes of nothing.
    - {rect: [24, 12, 105, 6], material: sand}
    - {rect: [24, 18, 105, 5], material: rose sand}
    - {rect: [24, 23, 105, 5], material: pale sand}
    - {rect: [24, 28, 105, 7], material: sand}
    - {rect: [24, 35, 105, 7], material: rose sand}
    - {rect: [24, 42, 105, 8], material: pale sand}
    - {rect: [24, 50, 105, 16], material: sand}
    - {line: [2, 26, 58, 82], radius: 22, material: empty}
    - {line: [150, 26, 94, 82], radius: 22, material: empty}
    - {line: [16, 8, 73, 65], radius: 1.5, material: stone}
    - {line: [136, 8, 79, 65], radius: 1.5, material: stone}
    - {rect: [75, 64, 3, 94], material: sand, fill: 0.5}
