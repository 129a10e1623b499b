title: Fell the stack
about: An old chimney stands between a cottage and waste ground. What loses its hold falls, and breaks where it lands.
look: {style: luminous, sky: day}

goal:
  name: challenge-06-demolition
  text: Bring the chimney down, and spare the cottage.
  hint: It falls toward the leg that you blow away. Put a dab of dynamite against the right leg, and touch that with fire.
  win: {text: Bricks up high, cells: stack, rect: [0, 0, 320, 116], at_most: 0}
  hold: 3
  lose: {text: It has hit the cottage. Undo and try the other side., cells: stack, rect: [40, 120, 44, 24], at_least: 25}
  allow:
    paint: [{material: dynamite, cells: 60}, {material: fuse}, {material: fire}]
    erase: [dynamite, fuse]
    areas: {rect: [90, 128, 130, 32]}

materials:
  - {name: dark rock, like: wall, hidden: true, color: "#5e586c", shade: [110, 142], help: Under them.}
  - {name: earth, like: wall, hidden: true, color: "#6e4c36", shade: [108, 144], help: The ground.}
  - {name: turf, like: wall, hidden: true, color: "#62b048", shade: [104, 146], help: Short grass.}
  - {name: bark, like: wall, hidden: true, color: "#74492c", shade: [108, 142], help: Of a tree.}
  - {name: crown, like: wall, hidden: true, color: "#3c8c48", shade: [96, 156], help: Of a tree.}
  - {name: sunlit crown, like: wall, hidden: true, color: "#68b850", shade: [100, 152], help: Of a tree.}
  - {name: plaster, like: wall, hidden: true, color: "#efe4cc", shade: [124, 132], help: A wall of a house.}
  - {name: tiles, like: wall, hidden: true, color: "#c0503a", shade: [110, 142], help: A roof.}
  - {name: timber, like: wall, hidden: true, color: "#8a5c36", shade: [112, 140], help: Old beams.}
  - {name: pane, like: wall, hidden: true, color: "#ffd070", shade: [124, 132], glow: 0.8, help: A lit window.}
  - {name: bloom, like: wall, hidden: true, color: "#f078a8", shade: [110, 150], help: Flowers.}
  - {name: paving, like: wall, hidden: true, color: "#8c889c", shade: [116, 138], help: The street.}
  - {name: hardcore, like: gravel, hidden: true, color: "#b08470", help: What is left.}
  - {name: old brick, like: brick, hidden: true, color: "#c05a44", traits: [stack], toughness: 2.5, rubble: hardcore, help: The chimney.}
  - {name: white brick, like: old brick, hidden: true, color: "#e8dfd0", help: A band on it.}
  - {name: dynamite, explosive: 2, help: "A small charge, which a flame sets off."}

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
  blast: {heat: 100}
  paint:
    - {line: [132, 40, 128, 134], radius: 3, material: old brick, body: chimney}
    - {line: [138, 40, 142, 134], radius: 3, material: old brick, body: chimney}
    - {rect: [132, 40, 7, 96], material: old brick, body: chimney}
    - {rect: [127, 34, 17, 5], material: white brick, body: chimney}
    - {rect: [129, 50, 13, 6], material: white brick, body: chimney}
    - {rect: [128, 66, 15, 6], material: white brick, body: chimney}
    - {rect: [118, 132, 35, 6], material: old brick, body: chimney}
    - {rect: [118, 138, 3, 22], material: old brick, body: chimney}
    - {rect: [150, 138, 3, 22], material: old brick, body: chimney}

    - {rect: [0, 160, 320, 20], material: earth}
    - {rect: [0, 160, 96, 3], material: turf}
    - {rect: [96, 160, 224, 3], material: paving}
    - {rect: [0, 172, 320, 8], material: dark rock}
    - {at: [46, 134], <<: *house}
    - {circle: [20, 130, 8.4], material: sunlit crown, only_empty: true}
    - {circle: [22, 134, 12.4], material: crown, only_empty: true}
    - {line: [14, 140, 30, 140], radius: 7.4, material: crown, only_empty: true}
    - {rect: [21, 134, 3, 32], material: bark, only_empty: true}
    - {rect: [80, 157, 8, 3], material: bloom, fill: 0.6}
    - {rect: [36, 157, 10, 3], material: bloom, fill: 0.6}
    - {rect: [284, 151, 36, 1], material: timber}
    - {rect: [284, 156, 36, 1], material: timber}
    - {rect: [286, 148, 2, 12], material: timber}
    - {rect: [294, 148, 2, 12], material: timber}
    - {rect: [302, 148, 2, 12], material: timber}
    - {rect: [310, 148, 2, 12], material: timber}
    - {rect: [318, 148, 2, 12], material: timber}

signs:
  - {at: [240, 156], text: Waste ground}
