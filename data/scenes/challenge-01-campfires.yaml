title: Put out the fires
about: Three campfires, and nothing but sand. Powders fall, heap up and slide.
look: {style: luminous, sky: dusk}

goal:
  name: challenge-01-campfires
  text: Put out all three fires with sand alone.
  hint: Hold the button down in the sky to pour. For the fire under the rock, pour beside it, and let the heap slide in.
  win: {text: Flames, cells: fire, at_most: 0}
  hold: 2
  allow:
    paint: {material: sand, cells: 9000}
    erase: sand
    areas: {rect: [0, 0, 320, 84]}

materials:
  - {name: crag, like: wall, hidden: true, color: "#8a8494", shade: [108, 142], help: The crags.}
  - {name: red rock, like: wall, hidden: true, color: "#b8683e", shade: [110, 142], help: The mesa.}
  - {name: pale rock, like: wall, hidden: true, color: "#d49660", shade: [114, 140], help: A band in it.}
  - {name: dune, like: wall, hidden: true, color: "#c89a58", shade: [116, 138], help: Sand that has set hard.}
  - {name: saguaro, like: wall, hidden: true, color: "#4f9460", shade: [104, 146], help: An old cactus.}
  - {name: canvas, like: wall, hidden: true, color: "#e8dcc0", shade: [122, 134], glow: 0.05, help: A tent.}
  - {name: shadow, like: wall, hidden: true, color: "#3a2a2c", shade: [122, 134], help: A doorway.}
  - {name: red paint, like: wall, hidden: true, color: "#dc4438", shade: [122, 134], glow: 0.05, help: A stripe.}
  - {name: fire, leaves: wisp}
  - {name: wisp, like: smoke, hidden: true, life: [30, 90], help: Thin smoke.}
  - name: log
    like: wall
    hidden: true
    help: Burns for as long as it has air.
    color: "#b8441e"
    shade: [60, 160]
    glow: 0.5
    rules:
      - {touching: empty, side: up, chance: 0.7, other_becomes: fire}
      - {chance: 0.01, crowd: {of: fire, count: [0, 0]}, becomes: charred log}
  - name: charred log
    like: wall
    hidden: true
    help: It flares up again in the air.
    color: "#4a3028"
    shade: [80, 160]
    rules: {touching: [empty, fire], chance: 0.2, becomes: log}

x-cactus: &cactus
  legend: {c: saguaro}
  only_empty: true
  rows: |
    .....cc
    ....cccc
    ....cccc
    ....cccc
    ....cccc
    ....cccc..cc
    ....cccc..cc
    cc..cccc..cc
    cc..cccc..cc
    cc..cccc..cc
    cc..cccc..cc
    cc..cccccccc
    cc..ccccccc
    cccccccc
    .ccccccc
    ....cccc
    ....cccc
    ....cccc
    ....cccc
    ....cccc
    ....cccc
    ....cccc
    ....cccc
    ....cccc
    ....cccc
    ....cccc

x-tent: &tent
  legend: {c: canvas, s: shadow, r: red paint}
  only_empty: true
  rows: |
    .................cc
    ................cccc
    ...............cccccc
    ..............cccccccc
    .............cccccccccc
    ............cccccccccccc
    ...........cccccccccccccc
    ..........cccccccssccccccc
    .........ccccccccsscccccccc
    ........rrrrrrrrssssrrrrrrrr
    .......rrrrrrrrrssssrrrrrrrrr
    ......cccccccccssssssccccccccc
    .....ccccccccccsssssscccccccccc
    ....ccccccccccsssssssscccccccccc
    ...cccccccccccssssssssccccccccccc
    ..cccccccccccssssssssssccccccccccc
    .ccccccccccccsssssssssscccccccccccc
    ccccccccccccsssssssssssscccccccccccc

sand:
  size: [320, 180]
  paint:
    - {rect: [0, 156, 320, 24], material: dune}
    - {circle: [10, 260, 116], material: dune}
    - {rect: [0, 170, 320, 10], material: red rock}

    # In the open.
    - {circle: [88, 160, 8.4], material: log}
    - {rect: [76, 156, 24, 14], material: dune}
    - {circle: [78, 155, 2.4], material: crag}
    - {circle: [98, 155, 2.4], material: crag}

    # On a pillar, from which most of the sand runs off.
    - {line: [160, 122, 157, 160], radius: 11, material: red rock}
    - {line: [166, 128, 170, 160], radius: 9, material: red rock}
    - {rect: [144, 104, 34, 14], material: empty}
    - {rect: [146, 118, 30, 4], material: pale rock}
    - {rect: [149, 134, 27, 3], material: pale rock}
    - {circle: [161, 121, 6.4], material: log}
    - {rect: [152, 118, 18, 10], material: pale rock}
    - {circle: [148, 117, 2.4], material: crag}
    - {circle: [173, 117, 2.4], material: crag}

    # Under the rock.
    - {line: [306, 104, 300, 170], radius: 26, material: red rock}
    - {line: [250, 118, 300, 108], radius: 9, material: red rock}
    - {line: [256, 111, 316, 86], radius: 6, material: pale rock}
    - {line: [280, 128, 320, 128], radius: 1, material: pale rock}
    - {line: [278, 143, 320, 143], radius: 2, material: pale rock}
    - {circle: [252, 160, 7.4], material: log}
    - {rect: [242, 156, 20, 12], material: dune}

    - {at: [30, 133], <<: *tent}
    - {at: [8, 120], <<: *cactus}
    - {at: [114, 131], <<: *cactus}
    - {at: [196, 131], <<: *cactus}

signs:
  - {at: [88, 60], text: Pour from up here}
