title: Harbour
about: Hollow iron boats float on the water that they displace. A crane loads the barge with crates, until one more is too many.
look: {style: luminous, sky: day}

materials:
  - {name: granite, hidden: true, like: wall, color: "#9290a4", shade: [110, 142], help: The quay.}
  - {name: sea bed, hidden: true, like: granite, color: "#b8a070", help: Hard sand.}
  - {name: kerb, hidden: true, like: granite, color: "#c9c0b4", help: Its edge.}
  - {name: warehouse, hidden: true, like: granite, color: "#a8543f", help: Brick.}
  - {name: girder, hidden: true, like: wall, color: "#e8b030", glow: 0.05, help: The crane.}
  - {name: lamp, like: wall, color: "#fff0b8", glow: 4, help: Gives light.}

  # The hulls are iron, eight times as dense as the sea.
  - {name: red iron, hidden: true, like: iron, color: "#e04a3c", glow: 0.1, help: The steamer's hull.}
  - {name: green iron, hidden: true, like: red iron, color: "#48c08c", help: The barge's hull.}
  - {name: plank, hidden: true, like: wood, color: "#b0804c", density: 0.4, toughness: 20, help: Lines a hull.}
  - {name: white plank, hidden: true, like: plank, color: "#f0ece4", density: 0.15, help: A cabin.}
  - {name: funnel, hidden: true, like: white plank, color: "#e04a3c", help: The steamer's.}
  - {name: flue, hidden: true, like: funnel, color: "#303040", rules: {touching: empty, side: up, chance: 0.25, other_becomes: smoke}, help: Smokes.}
  - {name: porthole, hidden: true, like: white plank, color: "#ffd070", glow: 2, help: Lit from within.}
  - {name: slat, hidden: true, like: plank, color: "#8a5c36", help: The frame of a crate.}
  - {name: tea, hidden: true, like: plank, color: "#e0b870", help: A light cargo.}
  - {name: pig iron, hidden: true, like: tea, color: "#c88868", density: 2, help: A heavy cargo.}
  - {name: bullion, hidden: true, like: tea, color: "#ffd840", glow: 0.3, density: 6, help: Too heavy a cargo.}

  # The trolleys are so heavy that they keep the speed that an event gives them.
  - {name: trolley, hidden: true, like: red iron, density: 1000, help: Runs along the crane.}
  - {name: sling, hidden: true, like: slat, life: 165, help: "Holds a crate to the hook, until its time is up."}

x-crate: &crate
  legend: {s: slat, o: pig iron, l: sling}
  at: [309, 132]
  rows: |
    .......l.......
    .......l.......
    .......l.......
    .......l.......
    sssssssssssssss
    sssooooooooosss
    sossooooooossos
    soossooooossoos
    sooossooossooos
    soooossossoooos
    sooooosssooooos
    soooossossoooos
    sooossooossooos
    soossooooossoos
    sossooooooossos
    sssooooooooosss
    sssssssssssssss

sand:
  size: [400, 240]
  gravity: 100
  spawn:
    - {creature: bird, rect: [60, 40, 100, 50], count: 5}
    - {creature: fish, rect: [20, 200, 120, 20], count: 6}
  paint:
    - {rect: [0, 166, 300, 74], material: water}
    - {rect: [0, 234, 300, 6], material: sea bed}
    - {circle: [70, 420, 196], material: sea bed}

    # The steamer. Its hold is a thick stroke of air.
    - {line: [42, 158, 102, 158], radius: 25, material: red iron, body: steamer}
    - {line: [42, 158, 102, 158], radius: 24, material: plank, body: steamer}
    - {line: [42, 158, 102, 158], radius: 22, material: empty}
    - {rect: [10, 130, 124, 23], material: empty}
    - {rect: [15, 151, 116, 3], material: white plank, body: steamer}
    - {rect: [44, 139, 56, 12], material: white plank, body: steamer}
    - {rect: [82, 130, 16, 9], material: white plank, body: steamer}
    - {rect: [80, 128, 20, 2], material: funnel, body: steamer}
    - {rect: [60, 121, 9, 18], material: funnel, body: steamer}
    - {rect: [60, 118, 9, 3], material: flue, body: steamer}
    - {rect: [116, 122, 1, 29], material: plank, body: steamer}
    - {circle: [116, 121, 1], material: porthole, body: steamer}
    - {rect: [90, 132, 6, 4], material: porthole, body: steamer}
    - {at: [48, 143], legend: {o: porthole}, rows: [&portholes ooo......ooo......ooo......ooo......ooo......ooo, *portholes, *portholes], body: steamer}

    # The barge.
    - {line: [212, 160, 266, 160], radius: 21, material: green iron, body: barge}
    - {line: [212, 160, 266, 160], radius: 20, material: plank, body: barge}
    - {line: [212, 160, 266, 160], radius: 18, material: empty}
    - {rect: [188, 136, 104, 15], material: empty}

    - {<<: *crate, legend: {s: slat, o: tea, l: empty}, at: [152, 90], body: flotsam, spin: 2}

    # The quay, the warehouse and the crane.
    - {rect: [300, 149, 100, 91], material: granite}
    - {rect: [298, 149, 102, 4], material: kerb}
    - {rect: [362, 96, 38, 53], material: warehouse}
    - {line: [358, 96, 400, 82], radius: 3, material: granite}
    - {rect: [370, 106, 5, 8], material: porthole}
    - {rect: [386, 106, 5, 8], material: porthole}
    - {rect: [378, 128, 12, 21], material: porthole}
    - {rect: [170, 56, 210, 2], material: girder}
    - {rect: [170, 48, 210, 1], material: girder}
    - at: [170, 49]
      legend: {g: girder}
      rows: |
        g............gg............gg............gg............gg............gg............gg............gg............gg............gg............gg............gg............gg............gg............gg............g
        .g..........g..g..........g..g..........g..g..........g..g..........g..g..........g..g..........g..g..........g..g..........g..g..........g..g..........g..g..........g..g..........g..g..........g..g..........g
        ..g........g....g........g....g........g....g........g....g........g....g........g....g........g....g........g....g........g....g........g....g........g....g........g....g........g....g........g....g........g
        ...g......g......g......g......g......g......g......g......g......g......g......g......g......g......g......g......g......g......g......g......g......g......g......g......g......g......g......g......g......g
        ....g....g........g....g........g....g........g....g........g....g........g....g........g....g........g....g........g....g........g....g........g....g........g....g........g....g........g....g........g....g
        .....g..g..........g..g..........g..g..........g..g..........g..g..........g..g..........g..g..........g..g..........g..g..........g..g..........g..g..........g..g..........g..g..........g..g..........g..g
        ......gg............gg............gg............gg............gg............gg............gg............gg............gg............gg............gg............gg............gg............gg............gg
    - {rect: [372, 24, 4, 66], material: girder}
    - {line: [373, 24, 230, 48], material: girder}
    - {circle: [373, 21, 2], material: lamp}
    - {circle: [168, 52, 2], material: lamp}

    # The hook is steadied by the middle trolley, and hangs from the other two. It rises as they part.
    - {rect: [300, 59, 9, 5], material: trolley, body: front}
    - {rect: [312, 59, 9, 5], material: trolley, body: middle}
    - {rect: [324, 59, 9, 5], material: trolley, body: back}
    - {rect: [310, 128, 13, 3], material: red iron, body: hook}
  joints:
    - {slider: [304, 61], body: front}
    - {slider: [316, 61], body: middle}
    - {slider: [328, 61], body: back}
    - {slider: [316, 129], body: hook, to: middle, direction: [0, 1]}
    - {rope: [316, 129, 304, 61], body: hook, to: front}
    - {rope: [316, 129, 328, 61], body: hook, to: back}
    - {rope: [286, 154, 300, 170], body: barge, length: 50}
    - {rope: [192, 156, 160, 234], body: barge}
    - {rope: [126, 160, 140, 231], body: steamer, length: 78}

x-moves:
  - &lift [{body: front, velocity: [-30, 0]}, {body: back, velocity: [30, 0]}]
  - &out [{body: front, velocity: [-60, 0]}, {body: middle, velocity: [-60, 0]}, {body: back, velocity: [-60, 0]}]
  - &lower [{body: front, velocity: [30, 0]}, {body: middle, velocity: [0, 0]}, {body: back, velocity: [-30, 0]}]
  - &home [{body: front, velocity: [60, 0]}, {body: middle, velocity: [60, 0]}, {body: back, velocity: [60, 0]}]
  - &stop [{body: front, velocity: [0, 0]}, {body: middle, velocity: [0, 0]}, {body: back, velocity: [0, 0]}]
  - &grip {hinge: [316, 132], to: hook, motor: 0}
  - &wave {rect: [0, 190, 40, 36], material: water, velocity: [75, -55]}

events:
  - {tick: 0, paint: {<<: *crate, body: first}, joints: {<<: *grip, body: first}}
  - {tick: 10, paint: *lift}
  - {tick: 60, paint: *out}
  - {tick: 136, paint: *lower}
  - {tick: 186, paint: *home}
  - {tick: 262, paint: *stop}

  - {tick: 300, paint: {<<: *crate, body: second}, joints: {<<: *grip, body: second}}
  - {tick: 310, paint: *lift}
  - {tick: 360, paint: *out}
  - {tick: 454, paint: *lower}
  - {tick: 504, paint: *home}
  - {tick: 598, paint: *stop}

  - {tick: 620, paint: {<<: *crate, body: third}, joints: {<<: *grip, body: third}}
  - {tick: 630, paint: *lift}
  - {tick: 680, paint: *out}
  - {tick: 738, paint: *lower}
  - {tick: 788, paint: *home}
  - {tick: 846, paint: *stop}

  - {tick: 900, paint: {<<: *crate, legend: {s: slat, o: bullion, l: sling}, body: fourth}, joints: {<<: *grip, body: fourth}}
  - {tick: 910, paint: *lift}
  - {tick: 960, paint: *out}
  - {tick: 1044, paint: *lower}
  - {tick: 1094, paint: *home}
  - {tick: 1178, paint: *stop}

  - {tick: 60, paint: *wave}
  - {tick: 600, paint: *wave}
  - {tick: 1140, paint: *wave}
  - {tick: 1680, paint: *wave}
  - {tick: 2220, paint: *wave}
  - {tick: 2760, paint: *wave}
  - {tick: 3300, paint: *wave}
  - {tick: 3840, paint: *wave}
  - {tick: 4380, paint: *wave}
  - {tick: 4920, paint: *wave}
  - {tick: 5460, paint: *wave}

coupling: {harm: false}
