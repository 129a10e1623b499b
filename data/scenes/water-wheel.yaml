title: Water wheel
about: A stream fills the buckets of a wheel, and their weight alone turns it. Its cams lift the hammer of a forge, and let it fall.
look: {style: luminous, sky: day}

materials:
  - {name: bedrock, hidden: true, like: wall, color: "#6a6478", shade: [108, 144], help: The hill.}
  - {name: turf, hidden: true, like: bedrock, color: "#5aac50", help: Its top.}
  - {name: masonry, hidden: true, like: bedrock, color: "#b5ad9e", help: The forge.}
  - {name: tile, hidden: true, like: bedrock, color: "#b8503c", help: Its roof.}
  - {name: plank, hidden: true, like: bedrock, color: "#8a5c36", help: The flume.}
  - {name: lamp, like: wall, color: "#fff0b8", glow: 4, help: Gives light.}
  - {name: stream, hidden: true, like: bedrock, rules: {touching: empty, side: down, other_becomes: water}, help: Gives water.}
  - {name: oak, hidden: true, group: scenery, family: static, color: "#c08a4c", shade: [116, 138], glow: 0.08, density: 0.4, toughness: 64, help: The wheel.}
  - {name: elm, hidden: true, like: oak, color: "#8f6238", help: Its spokes.}
  - {name: ironwork, hidden: true, like: oak, color: "#a4b0c8", density: 0.5, help: The hammer and the cams.}
  - {name: anvil, hidden: true, like: wall, color: "#69788c", help: Takes the blows.}

  # The iron throws sparks once for each blow.
  - {name: hot iron, hidden: true, like: wall, color: "#ff7a28", glow: 2, rules: {crowd: {of: ironwork}, becomes: struck iron}, help: Waits for the hammer.}
  - {name: struck iron, hidden: true, like: hot iron, color: "#fff0c0", life: 3, leaves: pressed iron, rules: {touching: empty, side: up, other_becomes: scale}, help: Throws sparks.}
  - {name: pressed iron, hidden: true, like: hot iron, rules: {crowd: {of: ironwork, count: [0, 0]}, chance: 0.1, becomes: hot iron}, help: Under the hammer.}
  - {name: forge spark, hidden: true, like: star, density: 1, life: [30, 70], help: Flies from the anvil.}
  - {name: scale, hidden: true, group: scenery, family: static, color: "#ffffff", life: 2, explosive: 7, ignition: 3800, shrapnel: 30, leaves: forge spark, help: Bursts into sparks.}

sand:
  size: [330, 220]
  edges: open
  gravity: 100
  blast: {heat: 0}
  paint:
    # The wheel: a drum on spokes, with twelve buckets and three cams.
    - {circle: [216, 132, 37], material: oak, body: wheel}
    - {circle: [216, 132, 33], material: empty}
    - {line: [249, 132, 183, 132], radius: 1, material: elm, body: wheel}
    - {line: [232, 161, 200, 103], radius: 1, material: elm, body: wheel}
    - {line: [200, 161, 232, 103], radius: 1, material: elm, body: wheel}
    - {circle: [216, 132, 6], material: ironwork, body: wheel}
    - {line: [252, 132, 263, 130], radius: 1, material: oak, body: wheel}
    - {line: [263, 130, 266, 118], radius: 1, material: oak, body: wheel}
    - {line: [247, 150, 257, 154], radius: 1, material: oak, body: wheel}
    - {line: [257, 154, 266, 145], radius: 1, material: oak, body: wheel}
    - {line: [234, 163, 241, 172], radius: 1, material: oak, body: wheel}
    - {line: [241, 172, 253, 168], radius: 1, material: oak, body: wheel}
    - {line: [216, 168, 218, 179], radius: 1, material: oak, body: wheel}
    - {line: [218, 179, 230, 182], radius: 1, material: oak, body: wheel}
    - {line: [198, 163, 194, 173], radius: 1, material: oak, body: wheel}
    - {line: [194, 173, 203, 182], radius: 1, material: oak, body: wheel}
    - {line: [185, 150, 176, 157], radius: 1, material: oak, body: wheel}
    - {line: [176, 157, 180, 169], radius: 1, material: oak, body: wheel}
    - {line: [180, 132, 169, 134], radius: 1, material: oak, body: wheel}
    - {line: [169, 134, 166, 146], radius: 1, material: oak, body: wheel}
    - {line: [185, 114, 175, 110], radius: 1, material: oak, body: wheel}
    - {line: [175, 110, 166, 119], radius: 1, material: oak, body: wheel}
    - {line: [198, 101, 191, 92], radius: 1, material: oak, body: wheel}
    - {line: [191, 92, 179, 96], radius: 1, material: oak, body: wheel}
    - {line: [216, 96, 214, 85], radius: 1, material: oak, body: wheel}
    - {line: [214, 85, 202, 82], radius: 1, material: oak, body: wheel}
    - {line: [234, 101, 238, 91], radius: 1, material: oak, body: wheel}
    - {line: [238, 91, 229, 82], radius: 1, material: oak, body: wheel}
    - {line: [247, 114, 256, 107], radius: 1, material: oak, body: wheel}
    - {line: [256, 107, 252, 95], radius: 1, material: oak, body: wheel}
    - {line: [264, 130, 276, 130], radius: 1.5, material: ironwork, body: wheel}
    - {line: [193, 174, 188, 185], radius: 1.5, material: ironwork, body: wheel}
    - {line: [191, 91, 184, 81], radius: 1.5, material: ironwork, body: wheel}

    - {line: [243, 96, 260, 134], radius: 5, material: water, only_empty: true}

    # The tailrace, the hill and the flume.
    - {rect: [150, 202, 180, 14], material: water}
    - {rect: [0, 216, 330, 4], material: bedrock}
    - {circle: [332, 222, 20], material: bedrock}
    - {line: [0, 200, 128, 200], radius: 30, material: bedrock}
    - {line: [-18, 20, -10, 200], radius: 36, material: bedrock}
    - {line: [0, 8, 28, 14], radius: 6, material: turf}
    - {line: [0, 11, 28, 17], radius: 6, material: bedrock}
    - {rect: [19, 23, 12, 1], material: stream}
    - {line: [16, 42, 214, 67], radius: 1.5, material: plank}
    - {line: [20, 38, 204, 62], radius: 3, material: water, only_empty: true}

    # The forge.
    - {rect: [22, 168, 126, 4], material: masonry}
    - {rect: [22, 98, 9, 72], material: masonry}
    - {line: [22, 100, 80, 74], radius: 2.5, material: tile}
    - {line: [138, 100, 80, 74], radius: 2.5, material: tile}
    - {rect: [79, 51, 3, 21], material: plank}
    - {rect: [80, 77, 1, 16], material: anvil}
    - {circle: [80, 95, 2], material: lamp}
    - {rect: [55, 141, 7, 27], material: masonry}
    - {rect: [110, 157, 27, 4], material: anvil}
    - {rect: [118, 161, 10, 4], material: anvil}
    - {rect: [114, 165, 18, 3], material: anvil}
    - {rect: [115, 155, 17, 2], material: hot iron}
    - {rect: [54, 136, 106, 3], material: oak, body: hammer}
    - {rect: [118, 132, 11, 23], material: ironwork, body: hammer}
  joints:
    - {hinge: [216, 132], body: wheel}
    - {hinge: [58, 137], body: hammer}
