title: Light the lamp
about: The lighthouse is dark. A current runs from a battery, through the lamp, to the ground.
look: {style: luminous, sky: night}

goal:
  name: challenge-03-lighthouse
  text: Light the lamp of the lighthouse.
  hint: Draw one wire from the switch to the lamp's left post, and another from its right post to the ground. Then click the switch.
  win: {text: Lamp, current: lamp, at_least: 0.001}
  hold: 2
  allow:
    paint: {material: wire}
    erase: [wire, copper, molten copper]
    tools: switch

materials:
  - {name: crag, like: wall, hidden: true, color: "#8a8494", shade: [108, 142], help: The crags.}
  - {name: dark rock, like: wall, hidden: true, color: "#5e586c", shade: [110, 142], help: Under them.}
  - {name: turf, like: wall, hidden: true, color: "#62b048", shade: [104, 146], help: Short grass.}
  - {name: plaster, like: wall, hidden: true, color: "#efe4cc", shade: [124, 132], help: A wall of a house.}
  - {name: tiles, like: wall, hidden: true, color: "#c0503a", shade: [110, 142], help: A roof.}
  - {name: timber, like: wall, hidden: true, color: "#8a5c36", shade: [112, 140], help: Old beams.}
  - {name: pane, like: wall, hidden: true, color: "#ffd070", shade: [124, 132], glow: 0.8, help: A lit window.}
  - {name: masonry, like: wall, hidden: true, color: "#b8a890", shade: [108, 142], help: Dressed stone.}
  - {name: shadow, like: wall, hidden: true, color: "#3a2a2c", shade: [122, 134], help: A doorway.}
  - {name: red paint, like: wall, hidden: true, color: "#dc4438", shade: [122, 134], glow: 0.05, help: A stripe.}
  - {name: white paint, like: wall, hidden: true, color: "#f0ece4", shade: [122, 134], glow: 0.05, help: A stripe.}
  - {name: railing, like: wall, hidden: true, color: "#3a4052", shade: [122, 134], help: Wrought iron.}
  - {name: water, glow: 0.04}
  - {name: lamp, glow: 9}
  - {name: battery, glow: 0.25}
  - {name: ground, glow: 0.25}
  - {name: switch, glow: 0.5}
  - {name: wire, glow: 0.2}
  - {name: post, like: crossing, hidden: true, crosses: false, color: "#f0c060", glow: 0.3, help: Join a wire to it.}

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
  paint:
    - {rect: [0, 156, 320, 24], material: water}
    - {line: [20, 174, 120, 172], radius: 32, material: crag}
    - {line: [150, 170, 200, 170], radius: 38, material: crag}
    - {line: [220, 176, 250, 172], radius: 27, material: crag}
    - {line: [10, 196, 150, 184], radius: 30, material: dark rock}
    - {line: [150, 184, 236, 190], radius: 30, material: dark rock}
    - {line: [0, 143, 112, 141], radius: 2, material: turf}
    - {line: [300, 156, 304, 190], radius: 7, material: crag}
    - {line: [292, 170, 312, 190], radius: 12, material: dark rock}

    # The tower.
    - {line: [171, 62, 166, 128], radius: 6, material: white paint}
    - {line: [179, 62, 184, 128], radius: 6, material: white paint}
    - {rect: [170, 60, 11, 72], material: white paint}
    - {rect: [164, 72, 23, 11], material: red paint}
    - {rect: [162, 95, 27, 11], material: red paint}
    - {rect: [161, 117, 29, 11], material: red paint}
    - {rect: [158, 128, 35, 7], material: masonry}
    - {rect: [172, 118, 7, 12], material: shadow}
    - {rect: [174, 86, 3, 5], material: pane}
    - {rect: [174, 109, 3, 5], material: pane}
    - {rect: [160, 55, 31, 3], material: railing}
    - {circle: [175, 38, 9], material: red paint}
    - {rect: [164, 38, 23, 17], material: empty}
    - {rect: [163, 36, 25, 3], material: railing}
    - {rect: [175, 24, 1, 6], material: railing}
    - {rect: [168, 39, 15, 16], material: lamp}
    - {rect: [156, 45, 12, 4], material: post}
    - {rect: [183, 45, 12, 4], material: post}
    - {circle: [154, 46, 3.4], material: post}
    - {circle: [196, 46, 3.4], material: post}

    - {at: [14, 117], <<: *house}
    - {rect: [56, 128, 16, 13], material: battery}
    - {rect: [72, 132, 6, 3], material: post}
    - {rect: [78, 127, 12, 13], material: switch}
    - {rect: [90, 132, 8, 3], material: post}
    - {circle: [99, 133, 3.4], material: post}
    - {rect: [246, 134, 12, 12], material: ground}

signs:
  - {at: [59, 127], text: Battery}
  - {at: [86, 126], text: Switch}
  - {at: [252, 133], text: Ground}
