title: Fill the millpond
about: The spring runs to waste down a gorge. What you draw in stone stays put, and water runs down it.
look: {style: luminous, sky: day}

goal:
  name: challenge-02-river
  text: Lead the waterfall into the millpond.
  hint: Draw a ramp of stone from under the waterfall down to the pond. Hold Shift for a straight line.
  win: {text: Water in the pond, cells: water, rect: [178, 128, 84, 34], at_least: 800}
  allow:
    paint: {material: stone, cells: 2500}
    erase: [stone, water]

materials:
  - {name: crag, like: wall, hidden: true, color: "#8a8494", shade: [108, 142], help: The crags.}
  - {name: dark rock, like: wall, hidden: true, color: "#5e586c", shade: [110, 142], help: Under them.}
  - {name: earth, like: wall, hidden: true, color: "#6e4c36", shade: [108, 144], help: The ground.}
  - {name: turf, like: wall, hidden: true, color: "#62b048", shade: [104, 146], help: Short grass.}
  - {name: bark, like: wall, hidden: true, color: "#74492c", shade: [108, 142], help: Of a tree.}
  - {name: crown, like: wall, hidden: true, color: "#3c8c48", shade: [96, 156], help: Of a tree.}
  - {name: sunlit crown, like: wall, hidden: true, color: "#68b850", shade: [100, 152], help: Of a tree.}
  - {name: needles, like: wall, hidden: true, color: "#23664c", shade: [96, 152], help: Of a fir.}
  - {name: plaster, like: wall, hidden: true, color: "#efe4cc", shade: [124, 132], help: A wall of a house.}
  - {name: tiles, like: wall, hidden: true, color: "#c0503a", shade: [110, 142], help: A roof.}
  - {name: timber, like: wall, hidden: true, color: "#8a5c36", shade: [112, 140], help: Old beams.}
  - {name: pane, like: wall, hidden: true, color: "#ffd070", shade: [124, 132], glow: 0.8, help: A lit window.}
  - {name: masonry, like: wall, hidden: true, color: "#b8a890", shade: [108, 142], help: Dressed stone.}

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
    # The cliff, and its spring.
    - {line: [14, 56, 20, 190], radius: 34, material: crag}
    - {line: [30, 66, 62, 70], radius: 11, material: crag}
    - {line: [0, 110, 24, 190], radius: 30, material: dark rock}
    - {rect: [0, 16, 80, 18], material: empty}
    - {line: [0, 34, 40, 34], radius: 2.4, material: turf}
    - {rect: [62, 56, 14, 12], material: empty}
    - {line: [58, 58, 63, 58], radius: 3, material: crag}
    - {rect: [61, 61, 2, 7], material: spring}
    - {rect: [62, 61, 8, 1], material: spring}
    - {line: [62, 57, 70, 58], radius: 2, material: crag}
    - {rect: [63, 67, 14, 16], material: empty}
    - {at: [2, 6], <<: *fir}
    - {at: [22, 8], <<: *fir}

    # The far bank.
    - {line: [186, 150, 190, 200], radius: 22, material: earth}
    - {rect: [186, 128, 134, 52], material: earth}
    - {line: [172, 132, 320, 128], radius: 5, material: turf}
    - {line: [176, 137, 320, 133], radius: 5, material: earth}
    - {line: [176, 190, 320, 184], radius: 22, material: dark rock}
    - {line: [204, 130, 236, 130], radius: 23, material: masonry}
    - {line: [204, 130, 236, 130], radius: 21, material: empty}
    - {rect: [178, 100, 84, 25], material: empty}
    - {at: [264, 99], <<: *house}
    - {circle: [304, 97, 7.4], material: sunlit crown, only_empty: true}
    - {circle: [306, 100, 11.4], material: crown, only_empty: true}
    - {line: [299, 105, 313, 105], radius: 6.4, material: crown, only_empty: true}
    - {rect: [305, 100, 3, 30], material: bark, only_empty: true}

signs:
  - {at: [220, 146], text: The millpond}
