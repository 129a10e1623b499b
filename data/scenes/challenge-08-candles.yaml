title: Snuff the candles
about: Vinegar and baking soda make carbon dioxide, which is heavier than air, pours like water, and smothers flames.
look: {style: luminous, sky: cave}

goal:
  name: challenge-08-candles
  text: Snuff the candles in the cellar with a gas that you make in the bowl.
  hint: Pour vinegar into the bowl, and then baking soda. Keep adding both, until the gas spills down the stairs.
  win:
    - {text: Flames, cells: small flame, at_most: 0}
    - {text: Gas in the cellar, cells: carbon dioxide, rect: [196, 120, 100, 40], at_least: 200}
  hold: 2
  allow:
    paint: [{material: vinegar}, {material: baking soda}]
    erase: [water, vinegar, baking soda]
    areas: {rect: [72, 44, 36, 58]}

materials:
  - {name: dark rock, like: wall, hidden: true, color: "#5e586c", shade: [110, 142], help: Under them.}
  - {name: timber, like: wall, hidden: true, color: "#8a5c36", shade: [112, 140], help: Old beams.}
  - {name: masonry, like: wall, hidden: true, color: "#b8a890", shade: [108, 142], help: Dressed stone.}
  - {name: saguaro, like: wall, hidden: true, color: "#4f9460", shade: [104, 146], help: An old cactus.}
  - {name: red paint, like: wall, hidden: true, color: "#dc4438", shade: [122, 134], glow: 0.05, help: A stripe.}
  - {name: railing, like: wall, hidden: true, color: "#3a4052", shade: [122, 134], help: Wrought iron.}
  - {name: carbon dioxide, color: "#6fa8a0", glow: 0.08}
  - {name: vinegar, glow: 0.08}
  - {name: small flame, like: fire, hidden: true, life: [5, 10], leaves: empty, help: Burns with no smoke.}
  - {name: wick, like: wall, hidden: true, color: "#6a4a30", rules: {touching: empty, side: up, other_becomes: small flame}, help: Of a candle.}
  - {name: tallow, like: wall, hidden: true, color: "#efdfb8", help: A candle.}
  - {name: lantern, like: wall, hidden: true, color: "#ffe0a0", glow: 3, help: Safe behind its glass.}
  - {name: bowl, like: wall, hidden: true, color: "#8fc1cf", glow: 0.1, rules: {touching: water, chance: 0.2, other_becomes: empty}, help: Plain water seeps away through it.}
  - {name: grating, like: railing, hidden: true, rules: [{touching: liquid, other_becomes: empty}, {touching: powder, other_becomes: empty}], help: Takes what is spilt.}

x-candle: &candle {legend: {w: wick, t: tallow}, rows: [.ww., tttt, tttt, tttt, tttt]}

sand:
  size: [320, 180]
  paint:
    - {rect: [0, 0, 320, 180], material: dark rock}
    - {line: [80, 70, 240, 70], radius: 58, material: masonry}
    - {rect: [22, 70, 276, 94], material: masonry}
    - {line: [80, 70, 240, 70], radius: 53, material: empty}
    - {rect: [27, 70, 266, 88], material: empty}

    # The bowl stands at the head of the stairs.
    - {rect: [27, 62, 16, 96], material: masonry}
    - {rect: [43, 104, 80, 54], material: masonry}
    - {rect: [43, 84, 26, 20], material: masonry}
    - {rect: [69, 84, 42, 20], material: bowl}
    - {rect: [72, 84, 36, 18], material: empty}
    - {rect: [108, 84, 3, 11], material: empty}
    - {rect: [111, 104, 12, 2], material: grating}
    - {rect: [123, 112, 18, 46], material: masonry}
    - {rect: [141, 120, 18, 38], material: masonry}
    - {rect: [159, 128, 18, 30], material: masonry}
    - {rect: [177, 136, 20, 22], material: masonry}
    - {rect: [197, 146, 28, 12], material: masonry}
    - {rect: [275, 146, 18, 12], material: masonry}
    - {at: [231, 153], <<: *candle}
    - {at: [242, 153], <<: *candle}
    - {at: [253, 153], <<: *candle}
    - {at: [264, 153], <<: *candle}

    - {rect: [130, 17, 1, 22], material: railing}
    - {rect: [127, 38, 7, 2], material: railing}
    - {rect: [128, 40, 5, 7], material: lantern}
    - {rect: [216, 17, 1, 30], material: railing}
    - {rect: [213, 46, 7, 2], material: railing}
    - {rect: [214, 48, 5, 7], material: lantern}
    - {rect: [262, 100, 31, 2], material: timber}
    - {rect: [266, 91, 5, 9], material: bowl}
    - {rect: [274, 94, 6, 6], material: red paint}
    - {rect: [283, 89, 4, 11], material: saguaro}

signs:
  - {at: [90, 46], text: Mix them here}
