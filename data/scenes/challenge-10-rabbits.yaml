title: Save the rabbits
about: In ten seconds the volcano wakes, and a bridge leads its lava straight to the meadow. There is more than one way to stop it.
look: {style: luminous, sky: dusk}

goal:
  name: challenge-10-rabbits
  text: Keep four rabbits alive until the eruption is over. Pause if you need time.
  hint: Blow up the bridge, and the lava falls into the gorge. Or dam it with a tall wall of brick.
  win: {text: Rabbits, dots: rabbit, at_least: 4}
  hold: 32
  lose: {text: Too few rabbits are left. Go back in time and try again., dots: rabbit, at_most: 3}
  allow:
    paint: [{material: brick, cells: 700}, {material: water, cells: 2000}, {material: dynamite, cells: 80}, {material: fire}]
    erase: [brick, dynamite]
    areas: {rect: [84, 0, 106, 180]}

materials:
  - {name: crag, like: wall, hidden: true, color: "#8a8494", shade: [108, 142], help: The crags.}
  - {name: dark rock, like: wall, hidden: true, color: "#5e586c", shade: [110, 142], help: Under them.}
  - {name: earth, like: wall, hidden: true, color: "#6e4c36", shade: [108, 144], help: The ground.}
  - {name: bark, like: wall, hidden: true, color: "#74492c", shade: [108, 142], help: Of a tree.}
  - {name: crown, like: wall, hidden: true, color: "#3c8c48", shade: [96, 156], help: Of a tree.}
  - {name: sunlit crown, like: wall, hidden: true, color: "#68b850", shade: [100, 152], help: Of a tree.}
  - {name: arch, like: stone, hidden: true, color: "#b8a890", toughness: 6, help: The bridge.}
  - {name: glowing rock, like: wall, hidden: true, color: "#e2481a", shade: [90, 150], glow: 0.5, help: The volcano's heart.}
  - {name: fumarole, like: glowing rock, hidden: true, rules: {touching: empty, side: up, chance: 0.03, other_becomes: smoke}, help: Smokes.}
  - name: eruption
    like: glowing rock
    hidden: true
    help: Throws lava, until it is spent.
    directed: true
    life: 750
    leaves: fumarole
    rules: {touching: [empty, gas], side: ahead, chance: 0.25, emits: lava, push: 80}

sand:
  size: [320, 180]
  paint:
    # The volcano. Its crater is lower on the right.
    - {line: [34, 54, -30, 130], radius: 12, material: dark rock}
    - {line: [58, 64, 122, 122], radius: 12, material: dark rock}
    - {line: [44, 90, 0, 150], radius: 30, material: dark rock}
    - {line: [50, 100, 92, 150], radius: 32, material: dark rock}
    - {line: [122, 122, 116, 190], radius: 12, material: dark rock}
    - {rect: [0, 150, 120, 30], material: dark rock}
    - {line: [46, 62, 50, 120], radius: 3, material: glowing rock}
    - {line: [50, 120, 44, 172], radius: 5, material: glowing rock}
    - {line: [30, 178, 60, 178], radius: 12, material: glowing rock}
    - {line: [49, 112, 22, 132], radius: 1, material: glowing rock}
    - {line: [48, 46, 58, 46], radius: 8, material: empty}
    - {line: [46, 62, 52, 56], radius: 3, material: glowing rock}
    - {line: [46, 54, 56, 55], radius: 1, material: fumarole}

    # The gorge and the bridge.
    - {rect: [120, 176, 80, 4], material: dark rock}
    - {line: [190, 134, 194, 190], radius: 11, material: crag}
    - {line: [128, 117, 192, 125], radius: 2, material: arch, only_empty: true}

    # The meadow.
    - {rect: [200, 152, 120, 28], material: earth, only_empty: true}
    - {rect: [200, 170, 120, 10], material: dark rock}
    - {rect: [200, 147, 120, 5], material: soil, only_empty: true}
    - {rect: [200, 145, 120, 2], material: grass, only_empty: true}
    - {circle: [302, 117, 8.4], material: sunlit crown, only_empty: true}
    - {circle: [304, 121, 12.4], material: crown, only_empty: true}
    - {line: [296, 127, 312, 127], radius: 7.4, material: crown, only_empty: true}
    - {rect: [303, 121, 3, 32], material: bark, only_empty: true}
  spawn: {creature: rabbit, rect: [224, 136, 64, 8], count: 6}

signs:
  - {at: [160, 112], text: The bridge}

events:
  - {tick: 600, paint: {line: [48, 50, 56, 54], radius: 1, material: eruption, facing: 305}}
