title: Uphill to the town
about: The main has burst at the bottom of the valley. In a closed pipe, water climbs as high as it came from.
look: {style: luminous, sky: day}

goal:
  name: challenge-07-fountain
  text: Get the spring's water up to the town's cistern.
  hint: Join the two broken ends with a pipe of stone. It needs a roof as well as a floor, and no leaks.
  win: {text: Water in the cistern, cells: water, rect: [226, 78, 48, 24], at_least: 400}
  allow:
    paint: {material: stone, cells: 2500}
    erase: [stone, water]
    areas: {rect: [118, 118, 84, 54]}

materials:
  - {name: crag, like: wall, hidden: true, color: "#8a8494", shade: [108, 142], help: The crags.}
  - {name: dark rock, like: wall, hidden: true, color: "#5e586c", shade: [110, 142], help: Under them.}
  - {name: earth, like: wall, hidden: true, color: "#6e4c36", shade: [108, 144], help: The ground.}
  - {name: turf, like: wall, hidden: true, color: "#62b048", shade: [104, 146], help: Short grass.}
  - {name: bark, like: wall, hidden: true, color: "#74492c", shade: [108, 142], help: Of a tree.}
  - {name: needles, like: wall, hidden: true, color: "#23664c", shade: [96, 152], help: Of a fir.}
  - {name: plaster, like: wall, hidden: true, color: "#efe4cc", shade: [124, 132], help: A wall of a house.}
  - {name: tiles, like: wall, hidden: true, color: "#c0503a", shade: [110, 142], help: A roof.}
  - {name: timber, like: wall, hidden: true, color: "#8a5c36", shade: [112, 140], help: Old beams.}
  - {name: pane, like: wall, hidden: true, color: "#ffd070", shade: [124, 132], glow: 0.8, help: A lit window.}
  - {name: masonry, like: wall, hidden: true, color: "#b8a890", shade: [108, 142], help: Dressed stone.}
  - {name: pipe, like: wall, hidden: true, color: "#c8834a", shade: [120, 136], help: It holds any pressure.}

  - {name: spring, rules: {touching: empty, chance: 0.9, other_becomes: water}}

x-house: &house
  legend: {r: tiles, p: plaster, t: timber, w: pane}
  only_empty: true
  rows: |
    ...............rr
    ..............rrrr.....ttt
    ............rrrrrrrr...ttt
    ...........rrrrrrrrrr..ttt
    .........rrrrrrrrrrrrrrttt
    ........rrrrrrrrrrrrrrrrtt
    ......rrrrrrrrrrrrrrrrrrrr
    .....rrrrrrrrrrrrrrrrrrrrrr
    ...rrrrrrrrrrrrrrrrrrrrrrrrrr
    ..rrrrrrrrrrrrrrrrrrrrrrrrrrrr
    rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr
    ...tttttttttttttttttttttttttt
    ...tppppppppppppppppppppppppt
    ...tppppppppppppppppppppppppt
    ...tppppppppppppppppppppppppt
    ...tpppwwtwwppppppppwwtwwpppt
    ...tpppwwtwwppttttppwwtwwpppt
    ...tppptttttppttttpptttttpppt
    ...tpppwwtwwppttttppwwtwwpppt
    ...tpppwwtwwppttttppwwtwwpppt
    ...tpppwwtwwppttttppwwtwwpppt
    ...tppppppppppttttppppppppppt
    ...tppppppppppttttppppppppppt
    ...tppppppppppttttppppppppppt
    ...tppppppppppttttppppppppppt
    ...tppppppppppttttppppppppppt

x-fir: &fir
  legend: {n: needles, t: bark}
  only_empty: true
  rows: |
    .........n
    ........nnn
    ........nnn
    .......nnnnn
    ......nnnnnnn
    ........nnn
    .......nnnnn
    ......nnnnnnn
    .....nnnnnnnnn
    ....nnnnnnnnnnn
    .......nnnnn
    ......nnnnnnn
    .....nnnnnnnnn
    ....nnnnnnnnnnn
    ...nnnnnnnnnnnnn
    ..nnnnnnnnnnnnnnn
    .....nnnnnnnnn
    ....nnnnnnnnnnn
    ...nnnnnnnnnnnnn
    ..nnnnnnnnnnnnnnn
    .nnnnnnnnnnnnnnnnn
    nnnnnnnnnnnnnnnnnnn
    ........ttt
    ........ttt
    ........ttt
    ........ttt
    ........ttt
    ........ttt

sand:
  size: [320, 180]
  edges: open
  paint:
    # The mountain and its spring.
    - {rect: [0, 40, 84, 140], material: crag}
    - {line: [74, 52, 96, 190], radius: 18, material: crag}
    - {line: [0, 130, 70, 190], radius: 36, material: dark rock}
    - {rect: [0, 20, 100, 16], material: empty}
    - {rect: [0, 36, 26, 4], material: turf}
    - {rect: [26, 36, 62, 4], material: crag}
    - {line: [46, 38, 66, 38], radius: 18, material: empty}
    - {line: [24, 36, 58, 32], radius: 4, material: crag}
    - {rect: [50, 37, 12, 1], material: spring}
    - {at: [2, 10], <<: *fir}

    # The town.
    - {rect: [226, 82, 94, 98], material: earth}
    - {line: [232, 94, 222, 190], radius: 14, material: earth}
    - {line: [240, 190, 320, 150], radius: 30, material: dark rock}
    - {rect: [216, 70, 104, 10], material: empty}
    - {rect: [274, 80, 46, 3], material: turf}
    - {rect: [222, 76, 54, 28], material: masonry}
    - {rect: [226, 76, 46, 24], material: empty}
    - {at: [282, 54], <<: *house}

    # The main.
    - {line: [58, 60, 70, 130], radius: 6, material: pipe}
    - {line: [70, 130, 126, 144], radius: 6, material: pipe}
    - {line: [194, 144, 240, 134], radius: 6, material: pipe}
    - {line: [240, 134, 248, 106], radius: 6, material: pipe}
    - {line: [57, 54, 70, 130], radius: 3, material: empty}
    - {line: [70, 130, 128, 144], radius: 3, material: empty}
    - {line: [192, 144, 240, 134], radius: 3, material: empty}
    - {line: [240, 134, 249, 98], radius: 3, material: empty}
    - {rect: [127, 134, 66, 22], material: empty}

signs:
  - {at: [249, 74], text: The cistern}
