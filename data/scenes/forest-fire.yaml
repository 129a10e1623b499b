title: Forest fire
about: Fire runs through the brush and climbs the pines. Rabbits flee before it, and swim for the far shore.
look: {style: luminous}

materials:
  # Creatures pass in front of what is organic, so the trees do not pen them in.
  - name: brush
    hidden: true
    help: Dry undergrowth.
    group: scenery
    family: organic
    color: "#8f8a3a"
    shade: [90, 150]
    traits: [flammable]
    rules: [{crowd: {of: flame}, chance: 0.06, becomes: ember}]
  - {name: needles, hidden: true, like: brush, color: "#2f7d52", rules: [{crowd: {of: flame}, chance: 0.05, becomes: ember}], help: Burn fast.}
  - {name: dark needles, hidden: true, like: needles, color: "#1f5a44", help: Burn fast.}
  - {name: trunk, hidden: true, like: brush, color: "#6a4630", traits: [], rules: [{crowd: {of: flame}, chance: 0.02, becomes: burning trunk}], help: Burns slowly.}
  - {name: char, hidden: true, group: scenery, family: organic, color: "#37303a", shade: [100, 156], help: What is left of a trunk.}
  - name: burning trunk
    hidden: true
    help: Burns long, and leaves char.
    group: scenery
    family: organic
    color: ["#ffb347", "#f06a22", "#b5331c", "#5e2320", "#37303a"]
    glow: 0.8
    traits: [flame]
    temperature: 600
    holds: true
    life: [400, 1300]
    leaves: char
    rules: [{touching: empty, chance: 0.02, other_becomes: fire}]
  - {name: earth, hidden: true, group: scenery, family: static, fixed: true, color: "#46322b", shade: [108, 144], holds: true, conductivity: 0, help: Packed ground.}
  - {name: slate, hidden: true, like: earth, color: "#343a52", help: Bedrock.}
  - {name: turf, hidden: true, like: earth, color: "#4a4630", help: Bare ground.}
  - {name: moon, hidden: true, like: earth, family: organic, color: "#e8e4d0", shade: [122, 134], glow: 0.5, help: Lights the night.}
  - {name: meadow, hidden: true, group: scenery, family: organic, color: "#5fb548", shade: [96, 150], traits: [edible], help: Food beyond the lake.}

x-tall: &tall
  legend: {N: needles, n: dark needles, t: trunk}
  only_empty: true
  rows: |
    .............N
    .............N
    ............NNn
    ............NNn
    ...........NNNnn
    ...........NNNnn
    ..........NNNNNnn
    ..........NNNNNnn
    ..........NNNNNnn
    .........NNNNNNnnn
    ...........NNNnn
    ..........NNNNNnn
    ..........NNNNNnn
    ..........NNNNNnn
    .........NNNNNNnnn
    .........NNNNNNnnn
    ........NNNNNNNnnnn
    ........NNNNNNNnnnn
    .......NNNNNNtNNnnnn
    .......NNNNNNtNNnnnn
    .........NNNNtNnnn
    ........NNNNNtNnnnn
    ........NNNNNtNnnnn
    .......NNNNNNtNNnnnn
    .......NNNNNNtNNnnnn
    .......NNNNNNtNNnnnn
    ......NNNNNNNtNNnnnnn
    ......NNNNNNNtNNnnnnn
    .....NNNNNNNNtNNnnnnnn
    .....NNNNNNNNtNNnnnnnn
    .......NNNNNNtNNnnnn
    ......NNNNNNNtNNnnnnn
    ......NNNNNNNtNNnnnnn
    .....NNNNNNNNtNNnnnnnn
    .....NNNNNNNNtNNnnnnnn
    ....NNNNNNNNNtNNNnnnnnn
    ....NNNNNNNNNtNNNnnnnnn
    ...NNNNNNNNNNtNNNnnnnnnn
    ...NNNNNNNNNNtNNNnnnnnnn
    ...NNNNNNNNNNtNNNnnnnnnn
    ....NNNNNNNNNtNNNnnnnnn
    ....NNNNNNNNNtNNNnnnnnn
    ...NNNNNNNNNNtNNNnnnnnnn
    ...NNNNNNNNNNtNNNnnnnnnn
    ...NNNNNNNNNNtNNNnnnnnnn
    ..NNNNNNNNNNNtNNNnnnnnnnn
    ..NNNNNNNNNNNtNNNnnnnnnnn
    .NNNNNNNNNNNNtNNNNnnnnnnnn
    .NNNNNNNNNNNNtNNNNnnnnnnnn
    NNNNNNNNNNNNNtNNNNnnnnnnnnn
    ............ttt
    ............ttt
    ............ttt
    ............ttt
    ............ttt
    ............ttt
    ............ttt
    ............ttt
    ............ttt
    ............ttt
    ............ttt
    ............ttt
    ............ttt
    ............ttt
    ............ttt
    ............ttt
    ............ttt
    ............ttt
x-short: &short
  legend: {N: needles, n: dark needles, t: trunk}
  only_empty: true
  rows: |
    ..........N
    ..........N
    .........NNn
    ........NNNnn
    ........NNNnn
    ........NNNnn
    .......NNNNNnn
    ......NNNNNNnnn
    ........NNNnn
    ........NNNnn
    .......NNNNNnn
    ......NNNNNNnnn
    ......NNNNtNnnn
    ......NNNNtNnnn
    .....NNNNNtNnnnn
    ....NNNNNNtNNnnnn
    ......NNNNtNnnn
    ......NNNNtNnnn
    .....NNNNNtNnnnn
    ....NNNNNNtNNnnnn
    ....NNNNNNtNNnnnn
    ....NNNNNNtNNnnnn
    ...NNNNNNNtNNnnnnn
    ..NNNNNNNNtNNnnnnnn
    ....NNNNNNtNNnnnn
    ....NNNNNNtNNnnnn
    ...NNNNNNNtNNnnnnn
    ..NNNNNNNNtNNnnnnnn
    ..NNNNNNNNtNNnnnnnn
    ..NNNNNNNNtNNnnnnnn
    .NNNNNNNNNtNNNnnnnnn
    NNNNNNNNNNtNNNnnnnnnn
    .........ttt
    .........ttt
    .........ttt
    .........ttt
    .........ttt
    .........ttt
    .........ttt
    .........ttt
    .........ttt
    .........ttt
    .........ttt
    .........ttt

sand:
  size: [288, 162]
  edges: open # to let the smoke out
  spawn:
    - {creature: rabbit, rect: [40, 118, 70, 6], count: 10}
    - {creature: bird, rect: [40, 60, 80, 30], count: 8}
  paint: &stage
    - {rect: [0, 60, 204, 80], material: empty} # what the last round left

    - {circle: [246, 28, 9], material: moon}
    - {circle: [241, 25, 8], material: empty}

    - {line: [-10, 147, 100, 154], radius: 20, material: turf}
    - {line: [100, 154, 160, 151], radius: 20, material: turf}
    - {line: [160, 151, 236, 166], radius: 20, material: turf}
    - {line: [236, 166, 300, 147], radius: 20, material: turf}
    - {line: [-10, 149, 100, 156], radius: 20, material: earth}
    - {line: [100, 156, 160, 153], radius: 20, material: earth}
    - {line: [160, 153, 236, 168], radius: 20, material: earth}
    - {line: [236, 168, 300, 149], radius: 20, material: earth}
    - {line: [-10, 162, 160, 166], radius: 20, material: slate}
    - {line: [160, 166, 300, 180], radius: 20, material: slate}
    - {circle: [230, 108, 46], material: empty}
    - {rect: [180, 138, 100, 24], material: water, only_empty: true}

    - {at: [1, 63], <<: *tall}
    - {at: [26, 88], <<: *short}
    - {at: [45, 65], <<: *tall}
    - {at: [71, 67], <<: *tall}
    - {at: [94, 92], <<: *short}
    - {at: [113, 67], <<: *tall}
    - {at: [138, 90], <<: *short}
    - {at: [155, 66], <<: *tall}
    - {at: [180, 94], <<: *short}
    - {at: [268, 90], <<: *short}

    - {line: [0, 127, 100, 133], radius: 1, <<: &brush {material: brush, only_empty: true}}
    - {line: [100, 133, 160, 130], radius: 1, <<: *brush}
    - {line: [160, 130, 186, 135], radius: 1, <<: *brush}
    - {line: [0, 125, 100, 131], fill: 0.5, <<: *brush}
    - {line: [100, 131, 160, 128], fill: 0.5, <<: *brush}
    - {line: [268, 134, 288, 128], radius: 1, material: meadow, only_empty: true}

    - {line: [0, 127, 22, 128], radius: 1, material: ember}
    - {rect: [0, 112, 24, 14], material: fire, fill: 0.4, only_empty: true}
events:
  # It begins again every 27 seconds, until a player builds in it.
  - {tick: 1620, every: 1620, unless_edited: true, paint: *stage, spawn: {creature: rabbit, rect: [40, 118, 70, 6], count: 2}}
