title: Dynamo
about: A water wheel turns a dynamo, which lights a house at dusk. Click the switch on the dam to shut the sluice, and the lamps fade as the wheel stops.
look: {style: luminous, sky: dusk, exposure: 1.5}

materials:
  - {name: water, glow: 0.15}
  - {name: hillside, hidden: true, like: wall, color: "#6a6478", shade: [108, 144], help: The ground.}
  - {name: turf, hidden: true, like: hillside, color: "#5aac50", help: Its top.}
  - {name: masonry, hidden: true, like: hillside, color: "#b5ad9e", help: The dam.}
  - {name: plaster, hidden: true, like: wall, color: "#b89c84", shade: [120, 134], help: The house.}
  - {name: tile, hidden: true, like: hillside, color: "#b8503c", help: Its roof.}
  - {name: plank, hidden: true, like: hillside, color: "#8a5c36", help: The flume.}
  - {name: cedar, hidden: true, like: wood, color: "#c08a4c", glow: 0.08, density: 0.35, help: The wheel.}

x-bucket: &bucket {radius: 1, material: cedar, body: wheel}

# A window hangs from a live wire, and its box of flowers is the ground.
x-window: &window
  legend: {w: wire, o: lamp, g: ground, p: plank}
  rows: |
    ..wwwwwwwww
    ..ooooooooo
    .ooooooooooo
    .ooooopooooo
    .ooooopooooo
    .ooooopooooo
    .opppppppppo
    .ooooopooooo
    .ooooopooooo
    .ooooopooooo
    .ooooopooooo
    .ooooopooooo
    ggggggggggggg
    ppppppppppppp

sand:
  size: [360, 220]
  edges: open
  gravity: 100
  paint:
    # The wheel.
    - {circle: [142, 136, 31], material: cedar, body: wheel}
    - {circle: [142, 136, 28], material: empty}
    - {line: [170, 136, 114, 136], material: cedar, body: wheel}
    - {line: [162, 156, 122, 116], material: cedar, body: wheel}
    - {line: [142, 164, 142, 108], material: cedar, body: wheel}
    - {line: [122, 156, 162, 116], material: cedar, body: wheel}
    - {line: [172, 136, 182, 134], <<: *bucket}
    - {line: [182, 134, 184, 123], <<: *bucket}
    - {line: [166, 154, 175, 158], <<: *bucket}
    - {line: [175, 158, 184, 150], <<: *bucket}
    - {line: [151, 165, 156, 174], <<: *bucket}
    - {line: [156, 174, 167, 172], <<: *bucket}
    - {line: [133, 165, 131, 175], <<: *bucket}
    - {line: [131, 175, 141, 180], <<: *bucket}
    - {line: [118, 154, 111, 161], <<: *bucket}
    - {line: [111, 161, 116, 171], <<: *bucket}
    - {line: [112, 136, 102, 138], <<: *bucket}
    - {line: [102, 138, 100, 149], <<: *bucket}
    - {line: [118, 118, 109, 114], <<: *bucket}
    - {line: [109, 114, 100, 122], <<: *bucket}
    - {line: [133, 107, 128, 98], <<: *bucket}
    - {line: [128, 98, 117, 100], <<: *bucket}
    - {line: [151, 107, 153, 97], <<: *bucket}
    - {line: [153, 97, 143, 92], <<: *bucket}
    - {line: [166, 118, 173, 111], <<: *bucket}
    - {line: [173, 111, 168, 101], <<: *bucket}
    - {circle: [142, 136, 5], material: aluminium, body: wheel}
    - {line: [166, 106, 179, 136], radius: 4, material: water, only_empty: true}

    # The hill, and a pool that spills into a cleft.
    - {line: [0, 110, 50, 110], radius: 30, material: hillside}
    - {line: [10, 130, 30, 220], radius: 52, material: hillside}
    - {rect: [124, 202, 80, 10], material: water}
    - {rect: [124, 212, 236, 8], material: hillside}
    - {circle: [124, 218, 16], material: hillside}
    - {line: [226, 194, 360, 194], radius: 30, material: turf}
    - {line: [226, 197, 360, 197], radius: 30, material: hillside}

    # The millpond, which a spring keeps full.
    - {rect: [0, 50, 8, 50], material: hillside}
    - {line: [0, 46, 34, 49], radius: 6, material: turf}
    - {line: [0, 49, 34, 51], radius: 5, material: hillside}
    - {rect: [8, 56, 28, 1], material: spring}
    - {rect: [8, 58, 64, 28], material: water, only_empty: true}
    - {rect: [70, 48, 12, 62], material: masonry}
    - {line: [80, 78, 143, 86], radius: 1.5, material: plank}
    - {line: [86, 74, 138, 82], radius: 2, material: water, only_empty: true}

    # The sluice is open while its switch is on.
    - {rect: [72, 38, 8, 4], material: battery}
    - {rect: [72, 42, 8, 6], material: switch, aux: 255}
    - {rect: [76, 48, 1, 22], material: wire}
    - {rect: [70, 70, 12, 6], material: valve}
    - {rect: [73, 76, 6, 2], material: ground}

    # The house.
    - {rect: [258, 92, 86, 73], material: plaster}
    - {rect: [326, 62, 8, 24], material: tile}
    - {line: [270, 82, 332, 82], radius: 10, material: tile}
    - {line: [254, 91, 348, 91], radius: 2, material: tile}
    - {rect: [295, 143, 13, 22], material: plank}
    - {rect: [258, 102, 75, 1], material: wire}
    - {rect: [260, 102, 1, 31], material: wire}
    - {rect: [260, 132, 73, 1], material: wire}
    - {at: [268, 103], <<: *window}
    - {at: [295, 103], <<: *window}
    - {at: [322, 103], <<: *window}
    - {at: [268, 133], <<: *window}
    - {at: [322, 133], <<: *window}

    # The dynamo, and the line to the house. By day the solar cell holds the inverter off.
    - {rect: [204, 158, 22, 16], material: masonry}
    - {circle: [214, 149, 8], material: motor}
    - {rect: [214, 102, 1, 39], material: wire}
    - {rect: [215, 103, 2, 38], material: plank}
    - {rect: [211, 98, 8, 5], material: inverter}
    - {rect: [213, 92, 4, 6], material: gate}
    - {line: [207, 88, 222, 92], radius: 1.5, material: solar cell}
    - {line: [219, 101, 236, 105], material: wire}
    - {line: [236, 105, 258, 102], material: wire}

    # A ballast resistor keeps the wheel from racing by day, and from coasting.
    - {rect: [206, 158, 17, 1], material: wire}
    - {rect: [206, 159, 17, 1], material: resistor}
    - {rect: [206, 160, 17, 2], material: ground}
  joints:
    - {hinge: [142, 136], body: wheel}

events:
  - {tick: 45, set: {sand.daylight: 0.9}}
  - {tick: 70, set: {sand.daylight: 0.8}}
  - {tick: 95, set: {sand.daylight: 0.7}}
  - {tick: 120, set: {sand.daylight: 0.55}}
  - {tick: 145, set: {sand.daylight: 0.45}}
  - {tick: 540, toggle: [76, 44]}
  - {tick: 1380, toggle: [76, 44]}
