title: Chimney
about: Hot air goes up the flue, so the hearth draws. The candles lean toward it, and the smoke curls away on the breeze.
look: {style: luminous}

materials:
  - {name: smoke, color: ["#d8cfd0", "#b4b4c6", "#787c96", "#202436"], life: [280, 520], cooling: 0.6}
  - {name: log, hidden: true, like: wall, color: "#b8441e", shade: [60, 160], glow: 0.7, rules: {touching: empty, side: [up, sideways], chance: 0.6, other_becomes: fire}, help: Burns all night.}
  - {name: small flame, hidden: true, like: fire, life: [5, 10], leaves: empty, help: Burns with no smoke.}
  - {name: wick, hidden: true, like: wall, color: "#ffd9a0", glow: 2, rules: {touching: empty, side: up, other_becomes: small flame}, help: Of a candle.}
  - {name: tallow, hidden: true, like: wall, color: "#efdfb8", help: A candle.}
  - {name: masonry, hidden: true, like: wall, color: "#a8543f", shade: [96, 148], help: The chimney.}
  - {name: timber, hidden: true, like: wall, color: "#8a5c36", shade: [112, 140], help: The cottage.}
  - {name: slates, hidden: true, like: wall, color: "#4c5670", shade: [108, 144], help: The roof.}
  - {name: drift, hidden: true, like: wall, color: "#dfe9f7", shade: [122, 132], glow: 0.05, help: Old snow.}
  - {name: earth, hidden: true, like: wall, color: "#3a2e30", shade: [108, 144], help: Frozen ground.}
  - {name: needles, hidden: true, like: wall, color: "#1f5a44", shade: [96, 152], help: A fir.}
  - {name: flake, hidden: true, like: snow, density: 0.15, glow: 0.2, life: [200, 300], help: Settles into the drifts.}
  - {name: snow cloud, hidden: true, like: wall, color: "#10131c", rules: {touching: empty, side: down, chance: 0.02, other_becomes: flake}, help: Snows.}
  - {name: moon, hidden: true, like: wall, family: organic, color: "#e8e4d0", glow: 0.6, help: Lights the night.}
  - {name: quilt, hidden: true, like: wall, color: "#b8465a", help: On the bed.}

x-fir: &fir
  legend: {n: needles, s: drift, t: timber}
  only_empty: true
  rows: |
    .........s
    ........sss
    ........nns
    .......snnns
    ......snnnnss
    ........nnn
    .......snnns
    ......ssnnnns
    .....snnnnnnss
    ....snnnnnnnnns
    .......nnnnn
    ......snnnnss
    .....ssnnnnnns
    ....snnnnnnnnss
    ...snnnnnnnnnnns
    ..snnnnnnnnnnnnns
    ......nnnnnnn
    .....snnnnnnss
    ...sssnnnnnnnns
    ..snnnnnnnnnnnsss
    .snnnnnnnnnnnnnnns
    snnnnnnnnnnnnnnnnns
    ........ttt
    ........ttt
    ........ttt
    ........ttt
    ........ttt
    ........ttt
    ........ttt
    ........ttt
x-candle: &candle {legend: {w: wick, t: tallow}, rows: [ww, tt, tt, tt, tt]}

sand:
  size: [300, 200]
  edges: open
  gravity: 80
  ambient: -5
  paint:
    - {rect: [0, 186, 300, 14], material: drift}
    - {circle: [270, 330, 154], material: drift}
    - {rect: [0, 191, 300, 9], material: earth}

    - {circle: [40, 32, 9], material: moon}
    - {circle: [45, 29, 8], material: empty}
    - {rect: [0, 0, 280, 1], material: snow cloud, fill: 0.1}

    # The cottage. Air comes in by its door.
    - {rect: [30, 132, 100, 56], material: timber}
    - {rect: [34, 135, 96, 49], material: empty}
    - {rect: [30, 156, 4, 28], material: empty}
    - {line: [22, 135, 80, 97], radius: 2, material: drift}
    - {line: [80, 97, 130, 128], radius: 2, material: drift}
    - {line: [22, 138, 80, 100], radius: 2, material: slates}
    - {line: [80, 100, 130, 131], radius: 2, material: slates}
    - {rect: [62, 128, 32, 4], material: timber}
    - {rect: [64, 125, 28, 3], material: quilt}
    - {rect: [64, 124, 7, 3], material: tallow}
    - {rect: [62, 121, 2, 7], material: timber}
    - {rect: [58, 174, 34, 2], material: timber}
    - {rect: [61, 176, 2, 8], material: timber}
    - {rect: [87, 176, 2, 8], material: timber}
    - {at: [66, 169], <<: *candle}
    - {at: [82, 169], <<: *candle}

    # The hearth, its hood and the flue.
    - {rect: [116, 140, 38, 48], material: masonry}
    - {rect: [126, 78, 22, 64], material: masonry}
    - {rect: [124, 76, 26, 3], material: masonry}
    - {rect: [113, 159, 6, 2], material: timber}
    - {rect: [131, 76, 12, 80], material: empty}
    - {line: [136, 148, 128, 166], radius: 5, material: empty}
    - {line: [137, 148, 143, 164], radius: 5, material: empty}
    - {rect: [123, 161, 26, 23], material: empty}
    - {rect: [116, 164, 8, 20], material: empty}
    - {rect: [132, 154, 8, 8], material: empty}
    - {line: [129, 182, 145, 182], radius: 1, material: log}
    - {line: [131, 181, 142, 177], radius: 1, material: log}

    - {at: [186, 160], <<: *fir}
    - {at: [232, 151], <<: *fir}
    - {at: [254, 148], <<: *fir}
    - {at: [278, 152], <<: *fir}
  fields:
    - {rect: [-10, -10, 320, 96], kind: wind, strength: 40, direction: [1, 0]}
