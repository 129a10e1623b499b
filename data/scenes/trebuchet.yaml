title: Trebuchet
about: A counterweight whips a sling round, and hurls a glowing stone at a castle of glass. A windlass winds the arm back for the next.
look: {style: luminous, sky: dusk, light_trails: 0.5}

materials:
  - {name: cliff, hidden: true, like: wall, color: "#6a6478", shade: [108, 144], help: The ground.}
  - {name: turf, hidden: true, like: cliff, color: "#5aac50", help: Its top.}
  - {name: oak, hidden: true, group: scenery, family: static, color: "#8a5c36", shade: [112, 140], glow: 0.05, density: 30, toughness: 64, help: "The frame, heavy enough to stand still."}
  - {name: spar, hidden: true, like: oak, color: "#dcae6a", density: 0.5, help: The arm.}
  - {name: ballast, hidden: true, like: oak, color: "#8c93b0", density: 26, help: The counterweight.}
  - {name: shot, hidden: true, like: oak, color: "#ff9a4a", glow: 1.2, density: 6.5, help: A hot stone.}

  # A joint lets go when the cells that it holds are gone.
  - {name: sling, hidden: true, like: spar, density: 2, life: 130, help: Slips when the arm is upright.}
  - {name: windlass, hidden: true, like: ballast, color: "#6a6478", glow: 0, density: 1000, help: "Winds the arm down, and lets it go."}

  - {name: glitter, hidden: true, like: star, color: ["#ffffff", "#b8f0ff", "#5a9cd8", "#1c2236"], glow: 1.5, density: 0.6, help: Of broken glass.}
  - {name: blue glass, hidden: true, like: glass, color: "#4a9cd0", shade: [116, 140], glow: 0.12, density: 1.2, toughness: 0.7, rubble: glitter, help: The castle.}
  - {name: green glass, hidden: true, like: blue glass, color: "#48c0b0", help: Its walls.}
  - {name: violet glass, hidden: true, like: blue glass, color: "#b48cf0", help: Its roofs.}
  - {name: amber glass, hidden: true, like: blue glass, color: "#ffd070", glow: 0.9, help: Its windows.}

sand:
  size: [432, 243]
  edges: open
  gravity: 100
  spawn:
    - {creature: bird, rect: [200, 50, 90, 40], count: 5}
  paint: &stage
    - {rect: [0, 60, 432, 183], material: empty} # what the last round left

    - {rect: [0, 233, 432, 10], material: water}
    - {rect: [0, 241, 432, 2], material: cliff}
    - {line: [-20, 246, 146, 246], radius: 30, material: turf}
    - {line: [-20, 249, 146, 249], radius: 30, material: cliff}
    - {line: [300, 246, 460, 246], radius: 30, material: turf}
    - {line: [300, 249, 460, 249], radius: 30, material: cliff}

    # The castle is towers, walls and roofs that only stand on each other.
    - {rect: [304, 136, 20, 80], material: blue glass, body: near tower}
    - {rect: [348, 104, 26, 112], material: blue glass, body: keep}
    - {rect: [398, 136, 20, 80], material: blue glass, body: far tower}
    - {rect: [324, 180, 24, 36], material: green glass, body: near wall}
    - {rect: [374, 180, 24, 36], material: green glass, body: far wall}
    - {at: [324, 177], body: near wall, <<: &merlons {legend: {g: green glass}, rows: [&row ..gggg....gggg....gggg, *row, *row]}}
    - {at: [374, 177], body: far wall, <<: *merlons}
    - &roof
      at: [302, 120]
      body: true
      legend: {v: violet glass}
      rows: |
        ...........vv...........
        ...........vv...........
        ..........vvvv..........
        ..........vvvv..........
        .........vvvvvv.........
        .........vvvvvv.........
        ........vvvvvvvv........
        ........vvvvvvvv........
        .......vvvvvvvvvv.......
        ......vvvvvvvvvvvv......
        .....vvvvvvvvvvvvvv.....
        ....vvvvvvvvvvvvvvvv....
        ...vvvvvvvvvvvvvvvvvv...
        ..vvvvvvvvvvvvvvvvvvvv..
        .vvvvvvvvvvvvvvvvvvvvvv.
        vvvvvvvvvvvvvvvvvvvvvvvv
    - {<<: *roof, at: [349, 84]}
    - {<<: *roof, at: [396, 120]}
    - {rect: [345, 100, 32, 4], material: violet glass, body: keep}
    - {line: [314, 146, 314, 152], radius: 2, material: amber glass, body: near tower}
    - {line: [314, 180, 314, 186], radius: 2, material: amber glass, body: near tower}
    - {line: [408, 146, 408, 152], radius: 2, material: amber glass, body: far tower}
    - {line: [408, 180, 408, 186], radius: 2, material: amber glass, body: far tower}
    - {line: [361, 116, 361, 124], radius: 3, material: amber glass, body: keep}
    - {line: [361, 148, 361, 156], radius: 3, material: amber glass, body: keep}
    - {line: [361, 196, 361, 208], radius: 7, material: amber glass, body: keep}

    # The frame is a body, so that the arm on its hinge can swing through it.
    - {line: [112, 160, 96, 213], radius: 1.5, material: oak, body: frame}
    - {line: [112, 160, 132, 213], radius: 1.5, material: oak, body: frame}
    - {line: [103, 192, 124, 192], radius: 1, material: oak, body: frame}
    - {rect: [92, 212, 48, 4], material: oak, body: frame}
    - {line: [59, 213, 124, 148], radius: 1.5, material: spar, body: arm}
    - {circle: [127, 145, 10], material: ballast, body: arm}
  joints: &pivot
    - {hinge: [112, 160], body: arm, to: frame}

x-wind: &wind
  paint: {rect: [110, 226, 4, 4], material: windlass, body: windlass}
  joints:
    - {slider: [112, 228], body: windlass, motor: 0}
    - {hinge: [112, 160], body: arm, to: windlass, motor: -1.5, strength: 0.2}
x-loose: &loose {rect: [110, 226, 4, 4], material: cliff}
x-stone: &stone {circle: [85, 210, 5], material: shot}
x-sling: &sling {rect: [76, 210, 4, 1], material: sling}
x-rope: &rope {rope: [76, 210, 59, 213], to: arm}

# The earlier a stone is loaded, the earlier its sling slips, and the higher and shorter it flies.
events:
  - {tick: 0, <<: *wind}
  - &first {tick: 33, paint: [{<<: *stone, body: first}, {<<: *sling, body: first}], joints: {<<: *rope, body: first}}
  - {tick: 70, paint: *loose}
  - {tick: 230, <<: *wind}
  - &second {tick: 426, paint: [{<<: *stone, body: second}, {<<: *sling, body: second}], joints: {<<: *rope, body: second}}
  - {tick: 460, paint: *loose}
  - {tick: 620, <<: *wind}
  - &third {tick: 820, paint: [{<<: *stone, body: third}, {<<: *sling, body: third}], joints: {<<: *rope, body: third}}
  - {tick: 850, paint: *loose}
  - {tick: 1010, <<: *wind}
  - &fourth {tick: 1206, paint: [{<<: *stone, body: fourth}, {<<: *sling, body: fourth}], joints: {<<: *rope, body: fourth}}
  - {tick: 1240, paint: *loose}
  - {tick: 1400, <<: *wind}
  - &fifth {tick: 1594, paint: [{<<: *stone, body: fifth}, {<<: *sling, body: fifth}], joints: {<<: *rope, body: fifth}}
  - {tick: 1630, paint: *loose}

  # It begins again every 35 seconds, until a player builds in it.
  - {tick: 2100, every: 2100, unless_edited: true, paint: *stage, joints: *pivot}
  - {tick: 2100, every: 2100, unless_edited: true, <<: *wind}
  - {tick: 2133, every: 2100, unless_edited: true, <<: *first}
  - {tick: 2170, every: 2100, unless_edited: true, paint: *loose}
  - {tick: 2330, every: 2100, unless_edited: true, <<: *wind}
  - {tick: 2526, every: 2100, unless_edited: true, <<: *second}
  - {tick: 2560, every: 2100, unless_edited: true, paint: *loose}
  - {tick: 2720, every: 2100, unless_edited: true, <<: *wind}
  - {tick: 2920, every: 2100, unless_edited: true, <<: *third}
  - {tick: 2950, every: 2100, unless_edited: true, paint: *loose}
  - {tick: 3110, every: 2100, unless_edited: true, <<: *wind}
  - {tick: 3306, every: 2100, unless_edited: true, <<: *fourth}
  - {tick: 3340, every: 2100, unless_edited: true, paint: *loose}
  - {tick: 3500, every: 2100, unless_edited: true, <<: *wind}
  - {tick: 3694, every: 2100, unless_edited: true, <<: *fifth}
  - {tick: 3730, every: 2100, unless_edited: true, paint: *loose}

coupling: {harm: false}
