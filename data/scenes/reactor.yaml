title: Reactor
about: Rods of boron hold a pile of uranium back, until a switch winds them out. It runs away, boils its pool, and melts down through the floor.
look: {style: luminous, exposure: 1.25}

materials:
  - {name: water, glow: 0.1}
  - {name: shield, hidden: true, like: wall, color: "#9290a4", shade: [116, 138], help: The dome and the tower.}
  - {name: hillside, hidden: true, like: wall, color: "#5a5468", shade: [108, 144], help: The ground.}
  - {name: marl, hidden: true, like: hillside, color: "#8a6c68", help: A layer of it.}
  - {name: lantern, hidden: true, like: wall, color: "#fff0b8", glow: 3, help: Gives light.}
  - {name: turf, hidden: true, like: hillside, color: "#5aac50", help: Its top.}
  - {name: girder, hidden: true, like: wall, color: "#e8b030", glow: 0.05, help: Bears the hoist.}

sand:
  size: [340, 240]
  edges: open
  gravity: 100
  paint:
    # The walls of the cooling tower are arcs.
    - {circle: [100, 50, 156], material: shield}
    - {circle: [100, 50, 152], material: empty}
    - {circle: [460, 50, 156], material: shield}
    - {circle: [460, 50, 152], material: empty}
    - {rect: [0, 0, 340, 22], material: empty}
    - {rect: [0, 104, 270, 20], material: empty}

    # The dome, and the ground.
    - {circle: [112, 102, 97], material: shield}
    - {circle: [112, 102, 92], material: empty}
    - {rect: [100, 0, 25, 14], material: empty}
    - {rect: [190, 102, 30, 20], material: empty}
    - {rect: [0, 124, 340, 116], material: hillside}
    - {circle: [260, 1190, 1000], material: marl}
    - {circle: [230, 1204, 1000], material: hillside}
    - {rect: [0, 112, 20, 12], material: hillside}
    - {rect: [0, 112, 16, 3], material: turf}
    - {rect: [316, 108, 24, 16], material: hillside}
    - {rect: [320, 106, 20, 3], material: turf}
    - {rect: [15, 112, 55, 12], material: shield}

    # The pool has a floor of concrete, over a cellar.
    - {rect: [64, 112, 6, 76], material: shield}
    - {rect: [170, 124, 6, 64], material: shield}
    - {line: [70, 205, 170, 205], radius: 20, material: empty}
    - {rect: [66, 222, 108, 14], material: stone}
    - {rect: [70, 110, 100, 70], material: empty}
    - {rect: [70, 180, 100, 5], material: set concrete}
    - {circle: [54, 200, 1], material: lantern}
    - {circle: [186, 200, 1], material: lantern}
    - {rect: [70, 134, 8, 46], material: graphite}
    - {rect: [162, 134, 8, 34], material: graphite}
    - {rect: [88, 138, 3, 42], material: uranium}
    - {rect: [100, 138, 3, 42], material: uranium}
    - {rect: [112, 138, 3, 42], material: uranium}
    - {rect: [124, 138, 3, 42], material: uranium}
    - {rect: [136, 138, 3, 42], material: uranium}
    - {rect: [148, 138, 3, 42], material: uranium}
    - {rect: [78, 157, 2, 3], material: neutron source}
    - {rect: [160, 157, 2, 3], material: neutron source}
    - {rect: [112, 158, 3, 2], material: neutron source}

    # The control rods hang from a yoke, and that from the beam of the hoist.
    - {rect: [94, 126, 3, 52], material: boron, body: rod 1}
    - {rect: [106, 126, 3, 52], material: boron, body: rod 2}
    - {rect: [118, 126, 3, 52], material: boron, body: rod 3}
    - {rect: [130, 126, 3, 52], material: boron, body: rod 4}
    - {rect: [142, 126, 3, 52], material: boron, body: rod 5}
    - {rect: [92, 111, 55, 2], material: aluminium, body: yoke}
    - {line: [42, 58, 119, 90], radius: 1.5, material: aluminium, body: beam}
    - {circle: [42, 58, 8], material: lead, body: beam}
    - {line: [66, 74, 63, 111], radius: 1, material: girder}
    - {line: [66, 74, 68, 111], radius: 1, material: girder}
    - {rect: [23, 106, 7, 6], material: battery}
    - {rect: [23, 98, 7, 8], material: switch}
    - {rect: [30, 102, 2, 1], material: wire}
    - {line: [41, 102, 51, 102], radius: 9, material: reverse motor}

    # The pump lifts water from the foot of the pool into the tower, and it runs back.
    - {line: [210, 128, 316, 117], radius: 7, material: hillside}
    - {line: [173, 124, 316, 110], radius: 3, material: shield}
    - {line: [180, 118, 304, 105], radius: 1.5, material: water, only_empty: true}
    - {rect: [170, 169, 160, 9], material: shield}
    - {rect: [321, 60, 9, 118], material: shield}
    - {rect: [276, 60, 54, 9], material: shield}
    - {rect: [170, 172, 157, 3], material: water}
    - {rect: [324, 63, 3, 112], material: water}
    - {rect: [279, 63, 48, 3], material: water}
    - {rect: [279, 66, 3, 3], material: empty}
    - {rect: [240, 167, 10, 5], material: battery}
    - {rect: [240, 172, 10, 3], material: pump}
    - {rect: [240, 175, 10, 5], material: ground}
    - {line: [270, 82, 280, 77], radius: 1, material: girder}
    - {line: [290, 82, 280, 77], radius: 1, material: girder}
    - {rect: [70, 122, 100, 58], material: water, only_empty: true}
  joints:
    - {slider: [95, 127], body: rod 1, <<: &guide {direction: [0, -1], range: [0, 46]}}
    - {slider: [107, 127], body: rod 2, <<: *guide}
    - {slider: [119, 127], body: rod 3, <<: *guide}
    - {slider: [131, 127], body: rod 4, <<: *guide}
    - {slider: [143, 127], body: rod 5, <<: *guide}
    - {slider: [119, 111], body: yoke, <<: *guide}
    - {rope: [95, 126, 95, 112], body: rod 1, to: yoke}
    - {rope: [107, 126, 107, 112], body: rod 2, to: yoke}
    - {rope: [119, 126, 119, 112], body: rod 3, to: yoke}
    - {rope: [131, 126, 131, 112], body: rod 4, to: yoke}
    - {rope: [143, 126, 143, 112], body: rod 5, to: yoke}
    - {rope: [119, 111, 119, 90], body: yoke, to: beam}
    - {hinge: [66, 68], body: beam}

events:
  - {tick: 240, toggle: [26, 102]}
