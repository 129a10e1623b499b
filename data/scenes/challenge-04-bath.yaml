title: A hot bath
about: The tub has frozen solid. Fuel burns, copper passes the heat on, and ice takes much of it to melt.
look: {style: luminous, sky: dusk}

goal:
  name: challenge-04-bath
  text: Melt the ice in the tub, and warm the water to 40 °C.
  hint: Fill the hearth about half full of coal, and touch it with fire. Add more when it burns low.
  win:
    - {text: Water, cells: water, rect: [120, 90, 80, 42], at_least: 450}
    - {text: Warmth, temperature: water, rect: [120, 90, 80, 42], at_least: 40}
  allow:
    paint: [{material: coal, cells: 3000}, {material: fire}]
    erase: [coal, ash]
    areas: {rect: [126, 133, 68, 19]}

materials:
  - {name: crag, like: wall, hidden: true, color: "#8a8494", shade: [108, 142], help: The crags.}
  - {name: dark rock, like: wall, hidden: true, color: "#5e586c", shade: [110, 142], help: Under them.}
  - {name: bark, like: wall, hidden: true, color: "#74492c", shade: [108, 142], help: Of a tree.}
  - {name: needles, like: wall, hidden: true, color: "#23664c", shade: [96, 152], help: Of a fir.}
  - {name: drift, like: wall, hidden: true, color: "#e6eefa", shade: [122, 132], help: Old snow.}
  - {name: plaster, like: wall, hidden: true, color: "#efe4cc", shade: [124, 132], help: A wall of a house.}
  - {name: tiles, like: wall, hidden: true, color: "#c0503a", shade: [110, 142], help: A roof.}
  - {name: timber, like: wall, hidden: true, color: "#8a5c36", shade: [112, 140], help: Old beams.}
  - {name: pane, like: wall, hidden: true, color: "#ffd070", shade: [124, 132], glow: 0.8, help: A lit window.}
  - {name: masonry, like: wall, hidden: true, color: "#b8a890", shade: [108, 142], help: Dressed stone.}
  - {name: water, glow: 0.05}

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
  legend: {n: needles, t: bark, s: drift}
  only_empty: true
  rows: |
    .........s
    ........sns
    ........sns
    .......snnns
    ......snnnnns
    ........sns
    .......snnns
    ......snnnnns
    .....snnnnnnns
    ....snnnnnnnnns
    .......snnns
    ......snnnnns
    .....snnnnnnns
    ....snnnnnnnnns
    ...snnnnnnnnnnns
    ..snnnnnnnnnnnnns
    .....snnnnnnns
    ....snnnnnnnnns
    ...snnnnnnnnnnns
    ..snnnnnnnnnnnnns
    .snnnnnnnnnnnnnnns
    snnnnnnnnnnnnnnnnns
    ........ttt
    ........ttt
    ........ttt
    ........ttt
    ........ttt
    ........ttt

sand:
  size: [320, 180]
  ambient: -5
  edges: open
  paint:
    - {rect: [0, 152, 320, 28], material: drift}
    - {line: [300, 50, 220, 160], radius: 3, material: drift}
    - {line: [300, 50, 340, 100], radius: 3, material: drift}
    - {line: [300, 64, 292, 84], radius: 9, material: drift}
    - {line: [300, 64, 314, 80], radius: 9, material: drift}
    - {line: [302, 84, 246, 165], radius: 19, material: crag, only_empty: true}
    - {line: [310, 96, 310, 160], radius: 30, material: crag, only_empty: true}
    - {line: [296, 62, 226, 158], radius: 5, material: crag, only_empty: true}
    - {circle: [300, 290, 152], material: drift}
    - {circle: [10, 270, 130], material: drift}
    - {rect: [0, 164, 320, 16], material: dark rock}

    # The tub, on its hearth. The smoke leaves at both ends.
    - {rect: [118, 152, 84, 5], material: masonry}
    - {rect: [120, 142, 6, 10], material: masonry}
    - {rect: [194, 142, 6, 10], material: masonry}
    - {rect: [120, 108, 80, 24], material: copper}
    - {rect: [123, 108, 74, 22], material: empty}
    - {rect: [123, 120, 74, 10], material: ice, temperature: -5}
    - {rect: [116, 106, 7, 3], material: timber}
    - {rect: [197, 106, 7, 3], material: timber}
    - {rect: [117, 109, 3, 24], material: timber}
    - {rect: [200, 109, 3, 24], material: timber}
    - {line: [102, 151, 116, 112], radius: 1, material: timber}
    - {line: [218, 151, 203, 112], radius: 1, material: timber}

    - {at: [56, 126], <<: *house}
    - {at: [6, 114], <<: *fir}
    - {at: [28, 119], <<: *fir}
    - {at: [238, 120], only_empty: false, <<: *fir}
    - {at: [264, 114], only_empty: false, <<: *fir}
    - {at: [290, 112], only_empty: false, <<: *fir}

signs:
  - {at: [160, 174], text: Make your fire under the tub}
