title: Geyser
about: Groundwater fills a cave, and hot rock brings it to the boil. Steam gathers under the roof and throws the water out, again and again.
look: {style: luminous, sky: dusk, exposure: 1.2}

materials:
  # Deep water can be heated past 100 °C. Once its first bubble has formed, it flashes to steam round every bubble.
  - name: water
    color: {over: temperature, stops: {20: "#2f78d0", 100: "#5fc4e0", 125: "#b4f0f0"}}
    glow: 0.08
    cooling: 0.005
    heat: {above: 145, becomes: steam}
    rules:
      - {above: 112, crowd: {of: steam}, chance: 0.011, becomes: steam, temperature: 125}
      - {touching: empty, above: 85, crowd: {of: empty, count: [6, 8]}, chance: 0.025, other_becomes: mist}
  - {name: steam, cooling: 0.2, heat: {below: 95, becomes: water}}
  - {name: mist, hidden: true, like: smoke, color: ["#e6eef7", "#b4c4d8", "#5a6880", "#1c2236"], expansion: 1, temperature: 60, life: [80, 220], help: Comes off hot spray.}
  - {name: bedrock, hidden: true, like: wall, color: "#7a7086", shade: [108, 144], help: The ground.}
  - {name: tuff, hidden: true, like: bedrock, color: "#9a7672", help: A layer of old ash.}
  - {name: sinter, hidden: true, like: bedrock, color: "#e6d6b0", help: What the spray leaves.}
  - {name: warm rock, hidden: true, like: bedrock, color: "#a05a48", glow: 0.1, temperature: 115, help: Keeps the steam hot.}
  - {name: hot rock, hidden: true, like: bedrock, color: "#f0501a", shade: [80, 160], glow: 0.6, temperature: 600, conductivity: 0.021, help: Boils the cave.}
  - {name: seep, hidden: true, like: bedrock, color: "#3a6a9a", rules: {touching: empty, chance: 0.7, other_becomes: water}, help: Lets groundwater in.}
  - {name: needles, hidden: true, like: wall, family: organic, color: "#2a7a56", shade: [96, 152], help: A fir.}

x-fir: &fir # with no trunk, so that the run-off passes
  legend: {n: needles}
  only_empty: true
  rows: |
    .........n
    ........nnn
    ........nnn
    .......nnnnn
    ......nnnnnnn
    ........nnn
    .......nnnnn
    ......nnnnnnn
    .....nnnnnnnnn
    ....nnnnnnnnnnn
    .......nnnnn
    ......nnnnnnn
    .....nnnnnnnnn
    ....nnnnnnnnnnn
    ...nnnnnnnnnnnnn
    ..nnnnnnnnnnnnnnn
    ......nnnnnnn
    .....nnnnnnnnn
    ...nnnnnnnnnnnn
    ..nnnnnnnnnnnnnnn
    .nnnnnnnnnnnnnnnnn
    nnnnnnnnnnnnnnnnnnn

sand:
  size: [300, 240]
  edges: open
  spray: 1
  atmosphere: 112 # thin mountain air, so that the jet stays in the picture
  spawn:
    - {creature: bird, rect: [200, 30, 80, 50], count: 4}
  paint:
    # The ground is a low dome, in layers.
    - {circle: [150, 1150, 990], material: sinter}
    - {circle: [150, 1154, 990], material: bedrock}
    - {circle: [120, 1168, 990], material: tuff}
    - {circle: [130, 1176, 990], material: bedrock}
    - {circle: [190, 1194, 990], material: tuff}
    - {circle: [170, 1206, 990], material: bedrock}
    - {circle: [150, 168, 16], material: sinter, only_empty: true}

    # The cave, and the pipe that leaves it at the bottom.
    - {line: [84, 208, 116, 208], radius: 20, material: warm rock}
    - {line: [80, 228, 120, 228], radius: 8, material: hot rock}
    - {line: [84, 208, 116, 208], radius: 16, material: empty}
    - {rect: [65, 200, 4, 4], material: seep}
    - {rect: [132, 200, 4, 4], material: seep}
    - {rect: [116, 219, 36, 6], material: empty}
    - {rect: [148, 150, 4, 75], material: empty}
    - {rect: [66, 199, 90, 28], material: water, temperature: 122, only_empty: true}

    - {at: [8, 142], <<: *fir}
    - {at: [30, 139], <<: *fir}
    - {at: [236, 138], <<: *fir}
    - {at: [256, 140], <<: *fir}
    - {at: [278, 142], <<: *fir}

coupling: {harm: false}
