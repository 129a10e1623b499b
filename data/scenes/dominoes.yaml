title: Dominoes
about: One small push runs over a hill, down a chute and round a lever, and grows until it can smash a tank and set off the fireworks.
look: {style: luminous}

materials:
  - {name: water, glow: 0.15}
  - {name: shelf, hidden: true, like: wall, color: "#9a7450", shade: [120, 136], glow: 0.04, help: Bears the dominoes.}
  - {name: red, hidden: true, group: scenery, family: static, color: "#ff5a62", shade: [126, 130], glow: 0.25, density: 1, toughness: 64, help: A domino.}
  - {name: orange, hidden: true, like: red, color: "#ff9a44", help: A domino.}
  - {name: yellow, hidden: true, like: red, color: "#f4d84c", help: A domino.}
  - {name: green, hidden: true, like: red, color: "#58d884", help: A domino.}
  - {name: blue, hidden: true, like: red, color: "#50acff", help: A domino.}
  - {name: violet, hidden: true, like: red, color: "#b884ff", help: A domino.}
  - {name: ivory, hidden: true, like: red, color: "#f4f0e0", density: 0.4, help: The ball and the lever.}
  - {name: thin glass, hidden: true, like: glass, glow: 0.2, toughness: 0.35, help: The tank.}

  # Water lights the match, which burns up to the candles.
  - name: match
    hidden: true
    like: wall
    help: Lights when it is wet.
    color: "#b8465a"
    rules:
      - {touching: wet, becomes: lit match}
      - {crowd: {of: lit match}, becomes: lit match}
  - {name: lit match, hidden: true, like: wall, color: "#ffb347", glow: 1.5, help: Lights the candle.}
  - {name: candle, hidden: true, like: wall, color: "#d85aa0", rules: {crowd: {of: lit match}, becomes: lit candle}, help: A firework.}
  - name: lit candle
    hidden: true
    like: wall
    help: Throws stars for a quarter of a minute.
    color: "#fff0b8"
    glow: 3
    life: 900
    rules:
      - {touching: empty, chance: 0.006, other_becomes: gold shell}
      - {touching: empty, chance: 0.006, other_becomes: pink shell}
  - {name: pink star, hidden: true, like: star, color: ["#ffffff", "#ff9ad8", "#b050e0", "#2a1830"], density: 0.4, help: From the candle.}
  - {name: gold star, hidden: true, like: star, density: 0.4, help: From the candle.}
  - {name: gold shell, hidden: true, group: scenery, family: static, color: "#ffffff", life: 2, explosive: 12, ignition: 3800, shrapnel: 90, leaves: gold star, help: Bursts.}
  - {name: pink shell, hidden: true, like: gold shell, leaves: pink star, help: Bursts.}

sand:
  size: [384, 240]
  gravity: 130
  blast: {heat: 0}
  paint: &stage
    - {rect: [0, 0, 384, 226], material: empty} # what the last round left

    # The chute is a quarter of a ring.
    - {circle: [330, 76, 47], material: shelf}
    - {circle: [330, 76, 43.5], material: empty}
    - {rect: [280, 26, 50, 100], material: empty}
    - {rect: [330, 26, 50, 26], material: empty}

    # The top shelf runs to the right, over a hill.
    - {rect: [0, 56, 324, 4], material: shelf}
    - {line: [320, 53, 350, 62], radius: 1.5, material: shelf}
    - {rect: [110, 54, 106, 2], material: shelf}
    - {rect: [122, 52, 82, 2], material: shelf}
    - {rect: [134, 50, 58, 2], material: shelf}
    - {rect: [146, 48, 34, 2], material: shelf}
    - {rect: [16, 36, 3, 20], material: red, body: first}
    - {rect: [28, 36, 3, 20], material: red, body: true}
    - {rect: [40, 36, 3, 20], material: orange, body: true}
    - {rect: [52, 36, 3, 20], material: orange, body: true}
    - {rect: [64, 36, 3, 20], material: yellow, body: true}
    - {rect: [76, 36, 3, 20], material: yellow, body: true}
    - {rect: [88, 36, 3, 20], material: green, body: true}
    - {rect: [100, 36, 3, 20], material: green, body: true}
    - {rect: [112, 34, 3, 20], material: blue, body: true}
    - {rect: [124, 32, 3, 20], material: blue, body: true}
    - {rect: [136, 30, 3, 20], material: violet, body: true}
    - {rect: [148, 28, 3, 20], material: violet, body: true}
    - {rect: [160, 28, 3, 20], material: red, body: true}
    - {rect: [172, 28, 3, 20], material: red, body: true}
    - {rect: [184, 30, 3, 20], material: orange, body: true}
    - {rect: [196, 32, 3, 20], material: orange, body: true}
    - {rect: [208, 34, 3, 20], material: yellow, body: true}
    - {rect: [220, 36, 3, 20], material: yellow, body: true}
    - {rect: [232, 36, 3, 20], material: green, body: true}
    - {rect: [244, 36, 3, 20], material: green, body: true}
    - {rect: [256, 36, 3, 20], material: blue, body: true}
    - {rect: [268, 36, 3, 20], material: blue, body: true}
    - {rect: [280, 36, 3, 20], material: violet, body: true}
    - {rect: [292, 36, 3, 20], material: violet, body: true}
    - {rect: [304, 36, 3, 20], material: red, body: true}
    - {rect: [317, 48, 3, 8], material: shelf}
    - {circle: [318, 41, 6], material: ivory, body: ball}

    # The middle one runs back to a lever.
    - {rect: [48, 120, 283, 4], material: shelf}
    - {rect: [296, 100, 3, 20], material: red, body: true}
    - {rect: [284, 100, 3, 20], material: orange, body: true}
    - {rect: [272, 100, 3, 20], material: orange, body: true}
    - {rect: [260, 100, 3, 20], material: yellow, body: true}
    - {rect: [248, 100, 3, 20], material: yellow, body: true}
    - {rect: [236, 100, 3, 20], material: green, body: true}
    - {rect: [224, 100, 3, 20], material: green, body: true}
    - {rect: [212, 100, 3, 20], material: blue, body: true}
    - {rect: [200, 100, 3, 20], material: blue, body: true}
    - {rect: [188, 100, 3, 20], material: violet, body: true}
    - {rect: [176, 100, 3, 20], material: violet, body: true}
    - {rect: [164, 100, 3, 20], material: red, body: true}
    - {rect: [152, 100, 3, 20], material: red, body: true}
    - {rect: [140, 100, 3, 20], material: orange, body: true}
    - {rect: [128, 100, 3, 20], material: orange, body: true}
    - {rect: [116, 100, 3, 20], material: yellow, body: true}
    - {rect: [104, 100, 3, 20], material: yellow, body: true}
    - {rect: [92, 100, 3, 20], material: green, body: true}
    - {rect: [80, 100, 3, 20], material: green, body: true}
    - {rect: [68, 100, 3, 20], material: blue, body: true}
    - {rect: [56, 100, 3, 20], material: blue, body: true}
    - {rect: [38, 102, 3, 113], material: ivory, body: lever}
    - {circle: [39, 158, 4], material: ivory, body: lever}

    # On the floor, each is a quarter taller than the last.
    - {rect: [0, 226, 384, 14], material: shelf}
    - {rect: [46, 206, 3, 20], material: violet, body: true}
    - {rect: [58, 206, 3, 20], material: violet, body: true}
    - {rect: [70, 206, 3, 20], material: red, body: true}
    - {rect: [82, 206, 3, 20], material: red, body: true}
    - {rect: [94, 202, 3, 24], material: orange, body: true}
    - {rect: [107, 196, 4, 30], material: orange, body: true}
    - {rect: [124, 188, 5, 38], material: yellow, body: true}
    - {rect: [146, 179, 6, 47], material: yellow, body: true}
    - {rect: [173, 168, 7, 58], material: green, body: true}
    - {rect: [206, 154, 9, 72], material: green, body: true}
    - {rect: [247, 138, 11, 88], material: blue, body: last}

    - {rect: [300, 196, 44, 30], material: thin glass}
    - {rect: [302, 196, 40, 28], material: water}
    - {rect: [302, 196, 40, 4], material: empty}
    - {line: [348, 226, 383, 226], material: match}
    - {line: [383, 226, 383, 150], material: match}
    - {line: [383, 150, 330, 124], material: match}
    - {line: [330, 124, 100, 124], material: match}
    - {rect: [340, 129, 1, 16], material: match}
    - {rect: [270, 125, 1, 10], material: match}
    - {rect: [190, 125, 1, 24], material: match}
    - {rect: [110, 125, 1, 36], material: match}
    - {circle: [340, 146, 1], material: candle}
    - {circle: [270, 136, 1], material: candle}
    - {circle: [190, 150, 1], material: candle}
    - {circle: [110, 162, 1], material: candle}
  joints: &pivot
    - {hinge: [39, 158], body: lever}

dots:
  ecosystem: false
  gravity: 0
  pull: 520
  types:
    duck: {color: "#ffd166", share: 0, help: Floats in the tank.}
  place: &ducks
    - {type: duck, at: [1260, 796], radius: 10, density: 0.4, life: 49.9}
    - {type: duck, at: [1320, 796], radius: 10, density: 0.4, life: 49.9}

events:
  - {tick: 30, paint: &push {body: first, velocity: [14, 0], spin: 1.4}}

  # It begins again every 50 seconds, until a player builds in it.
  - {tick: 3000, every: 3000, unless_edited: true, paint: *stage, joints: *pivot, place: *ducks}
  - {tick: 3030, every: 3000, unless_edited: true, paint: *push}
