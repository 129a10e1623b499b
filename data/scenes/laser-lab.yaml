title: Laser lab
about: Mirrors and a prism lead a laser to a slab of lead. Once it has melted through, a light sensor fires the rockets. Lightning strikes the roof.
look: {style: luminous, exposure: 1.4}

materials:
  - {name: flagstone, hidden: true, like: wall, color: "#6a6478", shade: [108, 144], help: The ground.}
  - {name: masonry, hidden: true, like: flagstone, color: "#8c8aa0", help: The laboratory.}
  - {name: panel, hidden: true, like: wall, color: "#30344c", help: Holds the ring of lamps.}
  - {name: thundercloud, hidden: true, like: wall, color: "#565c80", shade: [116, 138], help: Where the bolts come from.}
  - {name: bench, hidden: true, like: wall, color: "#8a5c36", help: Holds the optics.}

x-spoke: &spoke {radius: 1, material: masonry}
x-mortar: &mortar
  legend: {"#": bench, f: firework, g: gunpowder, u: fuse}
  rows: ["#...#", "#...#", "#...#", "#...#", "#...#", "#...#", "#...#", "#fff#", "#ggg#", "#ggg#", "#ggg#", "##u##", "uuuuu"]

sand:
  size: [340, 220]
  edges: open
  daylight: 0.7
  paint:
    - {circle: [120, 150, 92], material: copper}
    - {circle: [120, 150, 88], material: empty}
    - {rect: [0, 88, 340, 132], material: empty}
    - {line: [80, 4, 170, 2], radius: 8, material: thundercloud}
    - {circle: [100, 6, 13], material: thundercloud}
    - {circle: [124, 4, 17], material: thundercloud}
    - {circle: [149, 5, 13], material: thundercloud}
    - {rect: [0, 208, 340, 12], material: flagstone}
    - {rect: [20, 88, 300, 120], material: masonry}
    - {rect: [26, 92, 288, 112], material: empty}
    - {rect: [124, 88, 5, 120], material: masonry}

    # The copper roof is grounded through a lamp.
    - {rect: [21, 86, 38, 2], material: copper}
    - {rect: [21, 88, 4, 116], material: lamp}
    - {rect: [21, 204, 4, 4], material: ground}

    # On the left, a turning mirror sweeps a beam round a ring of solar cells. Each lights its own lamp.
    - {rect: [25, 92, 99, 112], material: panel}
    - {circle: [75, 148, 46], material: ground}
    - {circle: [75, 148, 44], material: lamp}
    - {circle: [75, 148, 38], material: solar cell}
    - {line: [121, 157, 29, 139], <<: *spoke}
    - {line: [114, 174, 36, 122], <<: *spoke}
    - {line: [101, 187, 49, 109], <<: *spoke}
    - {line: [84, 194, 66, 102], <<: *spoke}
    - {line: [66, 194, 84, 102], <<: *spoke}
    - {line: [49, 187, 101, 109], <<: *spoke}
    - {line: [36, 174, 114, 122], <<: *spoke}
    - {line: [29, 157, 121, 139], <<: *spoke}
    - {circle: [75, 148, 35], material: empty}
    - {rect: [27, 139, 15, 19], material: masonry}
    - {rect: [34, 143, 8, 4], material: battery}
    - {rect: [34, 147, 12, 2], material: laser}
    - {rect: [34, 149, 8, 4], material: ground}
    - {rect: [74, 138, 3, 21], material: mirror, body: scanner}

    # On the right, the beam goes by way of the mirrors and the prism.
    - {rect: [130, 184, 8, 4], material: battery}
    - {rect: [130, 188, 12, 2], material: laser}
    - {rect: [130, 190, 8, 4], material: ground}
    - {line: [154, 197, 170, 181], radius: 1, material: mirror}
    - {line: [152, 120, 168, 104], radius: 1, material: mirror}
    - at: [186, 100]
      legend: {g: glass}
      rows: |
        .............g
        .............g
        ............ggg
        ............ggg
        ...........ggggg
        ...........ggggg
        ..........ggggggg
        ..........ggggggg
        .........ggggggggg
        .........ggggggggg
        ........ggggggggggg
        ........ggggggggggg
        .......ggggggggggggg
        .......ggggggggggggg
        ......ggggggggggggggg
        ......ggggggggggggggg
        .....ggggggggggggggggg
        .....ggggggggggggggggg
        ....ggggggggggggggggggg
        ....ggggggggggggggggggg
        ...ggggggggggggggggggggg
        ...ggggggggggggggggggggg
        ..ggggggggggggggggggggggg
        ..ggggggggggggggggggggggg
        .ggggggggggggggggggggggggg
        .ggggggggggggggggggggggggg
        ggggggggggggggggggggggggggg
        ggggggggggggggggggggggggggg
    - {rect: [256, 160, 26, 2], material: mirror}
    - {rect: [184, 128, 31, 2], material: bench}
    - {rect: [198, 130, 3, 74], material: bench}
    - {rect: [254, 162, 30, 2], material: bench}
    - {rect: [268, 164, 3, 40], material: bench}
    - {rect: [161, 192, 3, 12], material: bench}
    - {rect: [158, 92, 3, 18], material: bench}
    - {rect: [292, 128, 8, 26], material: lead}
    - {rect: [288, 154, 26, 2], material: bench}
    - {rect: [290, 126, 12, 2], material: bench}
    - {rect: [295, 92, 2, 34], material: bench}

    # The sensor behind the lead closes the circuit of the igniter, whose fuse runs along the roof.
    - {rect: [310, 116, 5, 26], material: light sensor}
    - {rect: [310, 142, 5, 5], material: battery}
    - {rect: [314, 88, 1, 28], material: wire}
    - {rect: [312, 85, 3, 3], material: igniter}
    - {rect: [315, 85, 3, 3], material: ground}
    - {rect: [222, 87, 90, 1], material: fuse}
    - {at: [286, 75], <<: *mortar}
    - {at: [254, 75], <<: *mortar}
    - {at: [222, 75], <<: *mortar}
  joints:
    - {hinge: [75, 148], body: scanner, motor: 0.5}

events:
  - {tick: 90, paint: &bolt {circle: [122, 23, 0], material: lightning}}
  - {tick: 420, paint: *bolt}
  - {tick: 900, paint: *bolt}
  - {tick: 1380, paint: *bolt}
  - {tick: 1800, paint: *bolt}
  - {tick: 2400, paint: *bolt}
  - {tick: 3000, paint: *bolt}
  - {tick: 3600, paint: *bolt}
  - {tick: 4200, paint: *bolt}
  - {tick: 4800, paint: *bolt}
  - {tick: 5400, paint: *bolt}
  - {tick: 6000, paint: *bolt}
  - {tick: 6600, paint: *bolt}
