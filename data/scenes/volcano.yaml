title: Volcano
about: A volcano by the sea erupts again and again, while fish shoal and gulls flock. Paint into it.
look: {style: luminous}

# All that the volcano makes wears away in time, so that it can go on for ever.
materials:
  - {name: bedrock, hidden: true, like: basalt, color: "#5b5668", toughness: 64, fixed: true, heat: [], help: Rock that no eruption breaks.}
  - {name: tuff, hidden: true, like: bedrock, color: "#75626a", help: A layer of old ash.}
  - {name: magma, hidden: true, like: wall, color: "#f0400e", shade: [90, 160], glow: 0.55, help: Molten rock that stays below.}
  - name: fresh lava
    hidden: true
    like: lava
    help: Runny lava that cools to scoria.
    viscosity: 0.3
    cooling: 0.025
    heat: [{below: 700, becomes: scoria}]
    rules:
      - {touching: wet, chance: 0.2, becomes: scoria, other_becomes: sea mist, temperature: 95}
      - {touching: flammable, chance: 0.2, other_becomes: fire}
  - name: scoria
    hidden: true
    like: gravel
    help: Cinders that crumble away.
    color: {over: temperature, stops: {100: "#4b4450", 400: "#7a2c22", 700: "#c2401c"}}
    conductivity: 0.01
    life: [120, 420]
  - {name: lava bomb, hidden: true, like: fresh lava, glow: 1.5, life: [90, 200], leaves: fresh lava, help: Lava as it is thrown.}
  - name: sea mist
    hidden: true
    like: smoke
    help: Steam that billows, and fades.
    color: ["#e6eef7", "#9fb2c9", "#4a586e", "#1c2236"]
    life: [70, 220]
    rules: {touching: empty, aux: [0, 1], chance: 0.05, becomes: sea mist, other_becomes: sea mist, add_aux: 1}
  - {name: plume, hidden: true, like: sea mist, color: ["#b08a78", "#77666c", "#494554", "#1a1c2a"], life: [90, 240], help: Ash in the air.}
  - name: lava spring
    hidden: true
    like: magma
    help: Keeps the crater brimming.
    rules:
      - {touching: empty, chance: 0.1, other_becomes: fresh lava}
      - {touching: scoria, other_becomes: fresh lava}
  - {name: fissure, hidden: true, like: bedrock, rules: {touching: liquid, other_becomes: empty}, help: Swallows what runs down the far side.}
  - {name: jetty, hidden: true, like: bedrock, color: "#8a6a4c", help: Planks that do not burn.}
  - {name: tide, hidden: true, like: jetty, color: "#54402f", rules: {touching: empty, side: down, other_becomes: water}, help: Keeps the sea at its level.}
  - {name: white paint, hidden: true, like: bedrock, color: "#f0ece4", help: Of the lighthouse.}
  - {name: red paint, hidden: true, like: bedrock, color: "#d8423a", help: Of the lighthouse.}
  - {name: lamp, like: wall, color: "#fff0b8", glow: 4, help: Gives light.}

  # The throat is a clock: each of its two moods lasts a while, and leaves the other.
  - {name: gas pocket, hidden: true, group: scenery, family: static, color: "#ffd9a0", life: 2, explosive: 16, ignition: 3800, shrapnel: 36, leaves: lava bomb, help: It bursts at once.}
  - {name: ash pocket, hidden: true, like: gas pocket, explosive: 9, shrapnel: 120, leaves: plume, help: It bursts into ash.}
  - name: raging throat
    hidden: true
    like: magma
    help: Erupts for a few seconds.
    life: [200, 300]
    leaves: quiet throat
    rules:
      - {touching: liquid, side: up, chance: 0.08, other_becomes: gas pocket}
      - {touching: empty, side: up, chance: 0.08, other_becomes: gas pocket}
      - {touching: empty, side: up, chance: 0.06, other_becomes: ash pocket}
  - name: quiet throat
    hidden: true
    like: magma
    help: Grumbles until the next eruption.
    life: [300, 480]
    leaves: raging throat
    rules: {touching: liquid, side: up, chance: 0.02, other_becomes: ash pocket}

sand:
  size: [300, 200]
  edges: open # to let the ash out
  gravity: 70
  spawn:
    - {creature: fish, rect: [170, 152, 70, 26], count: 12}
    - {creature: bird, rect: [170, 40, 100, 40], count: 6}
  paint:
    # The cone is what great discs leave of a block, and each disc lays down a stratum.
    - {rect: [0, 84, 300, 116], material: bedrock}
    - {circle: [262, -16, 226], material: tuff}
    - {circle: [-100, -10, 218], material: tuff}
    - {circle: [262, -16, 217], material: bedrock}
    - {circle: [-100, -10, 210], material: bedrock}
    - {circle: [262, -16, 207], material: tuff}
    - {circle: [-100, -10, 201], material: tuff}
    - {circle: [262, -16, 202], material: bedrock}
    - {circle: [-100, -10, 196], material: bedrock}
    - {rect: [0, 0, 300, 84], material: empty}
    - {circle: [262, -16, 196], material: empty}
    - {circle: [-100, -10, 189], material: empty}
    - {circle: [232, 110, 84], material: empty}

    # The magma chamber, its pipes, and the crater.
    - {line: [54, 192, 104, 191], radius: 3, material: magma}
    - {line: [65, 190, 92, 189], radius: 7, material: magma}
    - {circle: [78, 187, 11], material: magma}
    - {line: [78, 180, 74, 146], radius: 3, material: magma}
    - {line: [74, 146, 81, 118], radius: 2.5, material: magma}
    - {line: [81, 118, 79, 94], radius: 2, material: magma}
    - {line: [74, 150, 52, 136], radius: 1, material: magma}
    - {line: [78, 164, 104, 146], radius: 1, material: magma}
    - {circle: [79, 82, 12], material: lava spring}
    - {circle: [79, 81, 11], material: fresh lava}
    - {rect: [60, 66, 40, 20], material: empty}
    - {line: [65, 84, 67, 84], radius: 1.5, material: bedrock}
    - {line: [91, 87, 93, 89], radius: 1, material: lava spring}
    - {rect: [79, 92, 1, 1], material: raging throat}
    - {rect: [79, 91, 1, 1], material: gas pocket}
    - {line: [95, 87, 122, 119], radius: 1.5, material: fresh lava, only_empty: true}
    - {line: [122, 119, 146, 139], radius: 1.5, material: fresh lava, only_empty: true}

    - {line: [0, 150, 12, 142], radius: 2, material: fissure}

    # The sea, and an island with a lighthouse and a jetty.
    - {rect: [252, 142, 30, 1], material: jetty}
    - {rect: [252, 143, 30, 1], material: tide}
    - {rect: [253, 139, 1, 3], material: jetty}
    - {circle: [303, 186, 50], material: bedrock}
    - {circle: [250, 300, 113], material: sand, only_empty: true}
    - {rect: [130, 144, 170, 56], material: water, only_empty: true}
    - at: [287, 116]
      legend: {r: red paint, w: white paint, o: lamp}
      rows: |
        ...r...
        ..rrr..
        .rrrrr.
        ..ooo..
        ..ooo..
        rrrrrrr
        ..www..
        ..www..
        ..www..
        ..rrr..
        ..rrr..
        .rrrrr.
        .wwwww.
        .wwwww.
        .wwwww.
        .rrrrr.
        .rrrrr.
        .rrrrr.
        wwwwwww
        wwwwwww
        wwwwwww
        wwwwwww
