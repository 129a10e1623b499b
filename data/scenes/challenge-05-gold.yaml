title: Float the gold
about: Gold sinks in anything, and sinks a raft too. A hollow hull floats on all the water that it keeps out.
look: {style: luminous, sky: day}

goal:
  name: challenge-05-gold
  text: Build a boat, and float 30 cells of gold in it.
  hint: Turn Body on, and draw a wide, deep U of wood in one stroke. It drops when you let go. Then pour the gold into its middle.
  win: {text: Gold afloat, cells: gold, rect: [44, 95, 240, 53], at_least: 30}
  hold: 4
  lose: {text: The gold has sunk. Undo and try a larger hull., cells: gold, rect: [0, 164, 320, 16], at_least: 7}
  allow:
    paint: [{material: wood, cells: 1900}, {material: gold, cells: 36}]
    erase: wood
    tools: body
    areas: {rect: [60, 24, 200, 70]}

materials:
  - {name: crag, like: wall, hidden: true, color: "#8a8494", shade: [108, 142], help: The crags.}
  - {name: dune, like: wall, hidden: true, color: "#c89a58", shade: [116, 138], help: Sand that has set hard.}
  - {name: turf, like: wall, hidden: true, color: "#62b048", shade: [104, 146], help: Short grass.}
  - {name: bark, like: wall, hidden: true, color: "#74492c", shade: [108, 142], help: Of a tree.}
  - {name: crown, like: wall, hidden: true, color: "#3c8c48", shade: [96, 156], help: Of a tree.}
  - {name: sunlit crown, like: wall, hidden: true, color: "#68b850", shade: [100, 152], help: Of a tree.}
  - {name: plaster, like: wall, hidden: true, color: "#efe4cc", shade: [124, 132], help: A wall of a house.}
  - {name: tiles, like: wall, hidden: true, color: "#c0503a", shade: [110, 142], help: A roof.}
  - {name: timber, like: wall, hidden: true, color: "#8a5c36", shade: [112, 140], help: Old beams.}
  - {name: pane, like: wall, hidden: true, color: "#ffd070", shade: [124, 132], glow: 0.8, help: A lit window.}
  - {name: masonry, like: wall, hidden: true, color: "#b8a890", shade: [108, 142], help: Dressed stone.}
  - {name: paving, like: wall, hidden: true, color: "#8c889c", shade: [116, 138], help: The street.}
  - {name: gold, glow: 0.4}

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

sand:
  size: [320, 180]
  gravity: 100
  paint:
    - {rect: [0, 106, 320, 74], material: water}
    - {rect: [0, 176, 320, 4], material: dune}
    - {line: [0, 170, 20, 190], radius: 30, material: dune}
    - {line: [320, 170, 300, 190], radius: 30, material: dune}
    - {rect: [0, 98, 42, 82], material: masonry}
    - {rect: [0, 96, 44, 3], material: paving}
    - {line: [306, 112, 312, 180], radius: 22, material: crag}
    - {line: [292, 94, 320, 92], radius: 4, material: turf}
    - {at: [4, 70], <<: *house}
    - {circle: [302, 63, 7.4], material: sunlit crown, only_empty: true}
    - {circle: [304, 66, 11.4], material: crown, only_empty: true}
    - {line: [297, 71, 311, 71], radius: 6.4, material: crown, only_empty: true}
    - {rect: [303, 66, 3, 30], material: bark, only_empty: true}

signs:
  - {at: [160, 36], text: Draw your boat here}
