title: Iceberg
about: Cracks open in a shelf of ice, and it calves. The bergs roll over, float nine tenths under, and melt in the warmer sea.
look: {style: luminous}

materials:
  - {name: water, cooling: 0.3} # the open sea keeps it warm
  - {name: bedrock, hidden: true, like: wall, color: "#6a6478", shade: [108, 144], help: The sea bed.}
  - {name: moon, hidden: true, like: wall, color: "#f4f0e0", glow: 0.8, help: Lights the night.}
  - name: shelf ice
    hidden: true
    like: ice
    help: Old snow, pressed hard. It melts in the sea alone.
    color: "#bfe4f8"
    glow: 0.14
    temperature: -4
    cooling: 0
    toughness: 0.7
  - {name: blue ice, hidden: true, like: shelf ice, color: "#7cc0f0", help: An older layer.}
  - {name: firn, hidden: true, like: shelf ice, color: "#f6fbff", help: The newest layer.}

  # A crack runs along a flaw, and leaves a gap.
  - {name: flaw, hidden: true, like: shelf ice, color: "#a4d4f4", rules: {crowd: {of: crack}, chance: 0.8, becomes: crack}, help: Where the ice will part.}
  - {name: crack, hidden: true, like: shelf ice, color: "#ffffff", glow: 1.5, life: [8, 12], help: Runs along a flaw.}

  - name: aurora
    hidden: true
    group: scenery
    family: gas
    help: Light in the sky.
    color: ["#50ffb0", "#28c890", "#3070a0", "#40306c", "#141828"]
    glow: 0.75
    density: 0.12
    life: [50, 110]
  - {name: night, hidden: true, group: scenery, family: organic, color: "#123038", fixed: true, rules: {touching: empty, side: up, chance: 0.4, other_becomes: aurora}, help: Gives off the aurora.}

sand:
  size: [432, 243]
  gravity: 120
  ambient: 7
  bodies: {friction: 0.03}
  spawn:
    - {creature: fish, rect: [300, 170, 110, 50], count: 12}
    - {creature: bird, rect: [230, 50, 120, 40], count: 5}
  paint:
    - {circle: [390, 36, 11], material: moon}
    - {circle: [396, 32, 10], material: empty}
    - {rect: [0, 130, 432, 113], material: water, temperature: 7}

    # The shelf, in layers, with a broken top.
    - {rect: [0, 70, 196, 80], material: shelf ice}
    - {line: [0, 90, 194, 98], radius: 1.5, material: blue ice}
    - {line: [0, 106, 193, 116], radius: 2.5, material: blue ice}
    - {line: [0, 130, 191, 138], radius: 4, material: blue ice}
    - {line: [0, 66, 40, 62], radius: 8, material: firn}
    - {line: [40, 62, 84, 72], radius: 8, material: firn}
    - {line: [84, 72, 112, 66], radius: 8, material: firn}
    - {line: [112, 66, 146, 76], radius: 8, material: firn}
    - {line: [146, 76, 178, 72], radius: 8, material: firn}
    - {line: [190, 60, 204, 104], radius: 9, material: empty}
    - {line: [200, 104, 194, 123], radius: 6, material: empty}

    # The flaws slope, so that what breaks off slides out to sea.
    - {line: [166, 65, 172, 96], radius: 1, material: flaw}
    - {line: [172, 96, 194, 112], radius: 1, material: flaw}
    - {line: [138, 65, 146, 110], radius: 1, material: flaw}
    - {line: [146, 110, 176, 150], radius: 1, material: flaw}
    - {line: [110, 58, 114, 92], radius: 1, material: flaw}
    - {line: [114, 92, 141, 110], radius: 1, material: flaw}
    - {line: [62, 58, 78, 104], radius: 1, material: flaw}
    - {line: [78, 104, 124, 150], radius: 1, material: flaw}

    - {rect: [0, 234, 432, 9], material: bedrock}
    - {line: [-20, 178, 56, 196], radius: 52, material: bedrock}
    - {line: [56, 196, 150, 280], radius: 52, material: bedrock}
    - {circle: [330, 330, 104], material: bedrock}

    - {line: [130, 30, 180, 42], <<: &arc {material: night, fill: 0.7}}
    - {line: [180, 42, 215, 44], <<: *arc}
    - {line: [215, 44, 260, 36], <<: *arc}
    - {line: [250, 54, 300, 52], <<: *arc}
    - {line: [300, 52, 356, 68], <<: *arc}

events:
  - {tick: 20, paint: {circle: [166, 66, 1], material: crack}}
  - {tick: 360, paint: {circle: [138, 66, 1], material: crack}}
  - {tick: 840, paint: [{circle: [110, 59, 1], material: crack}, {circle: [143, 111, 3], material: crack}]}
  - {tick: 1200, paint: {circle: [62, 59, 1], material: crack}}

coupling: {harm: false}
