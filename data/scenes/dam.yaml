title: Dam break
about: A dam springs leaks while a fuse burns toward it. It falls in pieces, which the flood takes down to a second dam, whose turn comes next.
look: {style: luminous, sky: day}
materials:
  - {name: bedrock, hidden: true, like: stone, color: "#5b6070", toughness: 64, fixed: true, help: Rock that no blast breaks.}
  - {name: shale, hidden: true, like: bedrock, color: "#4b5062", help: Darker rock.}
  - {name: turf, hidden: true, like: bedrock, color: "#5f9a48", help: Grass that holds fast.}
  - {name: debris, hidden: true, like: gravel, color: "#b5ad9e", density: 1.6, viscosity: 0, life: [60, 240], help: Washes away.}
  - {name: masonry, hidden: true, like: brick, color: "#b5ad9e", density: 1.4, toughness: 1.5, rubble: debris, help: The wall of the dam.}

  # Each leak cuts a dam in two, so the charges are bolts too, which hold its blocks until they go off.
  - {name: charge, hidden: true, like: dynamite, explosive: 2.2, fixed: true, help: Goes off when the fuse reaches it.}
  - {name: early charge, hidden: true, like: charge, ignition: 3800, life: 330, help: Goes off by the clock.}
  - {name: late charge, hidden: true, like: early charge, life: 1150, help: Goes off by the clock.}
  - {name: river, hidden: true, like: bedrock, rules: {touching: empty, side: right, other_becomes: water}, help: Gives water.}
sand:
  size: [300, 200]
  edges: open
  paint: &stage
    - {rect: [90, 20, 210, 180], material: empty} # what the last round left

    - {rect: [0, 32, 100, 80], material: water}
    - {rect: [222, 186, 78, 14], material: water}

    # The dams, with their charges.
    - {line: [99, 27, 99, 110], radius: 3, material: masonry}
    - {line: [100, 44, 107, 110], radius: 3, material: masonry}
    - {rect: [94, 23, 11, 3], material: masonry}
    - {line: [209, 106, 209, 176], radius: 3, material: masonry}
    - {line: [210, 120, 216, 176], radius: 3, material: masonry}
    - {rect: [204, 102, 11, 3], material: masonry}
    - {rect: [97, 40, 6, 2], material: early charge}
    - {rect: [100, 63, 3, 2], material: early charge}
    - {rect: [98, 95, 10, 3], material: charge}
    - {rect: [207, 119, 6, 2], material: late charge}
    - {rect: [210, 142, 3, 2], material: late charge}
    - {rect: [208, 162, 10, 3], material: charge}

    # The valley, with a pool at its end.
    - {line: [100, 130, 140, 172], radius: 26, material: turf}
    - {line: [140, 172, 206, 196], radius: 26, material: turf}
    - {line: [206, 196, 236, 224], radius: 26, material: turf}
    - {line: [-22, 44, 2, 104], radius: 26, material: bedrock}
    - {line: [2, 104, 100, 130], radius: 26, material: bedrock}
    - {line: [99, 132, 139, 174], radius: 26, material: bedrock}
    - {line: [139, 174, 205, 198], radius: 26, material: bedrock}
    - {line: [205, 198, 235, 226], radius: 26, material: bedrock}
    - {rect: [0, 120, 120, 80], material: bedrock}
    - {rect: [100, 180, 90, 20], material: bedrock}
    - {circle: [0, 300, 170], material: shale}
    - {circle: [-6, 318, 168], material: bedrock}
    - {circle: [-10, 330, 166], material: shale}
    - {rect: [230, 198, 70, 2], material: bedrock}
    - {circle: [308, 206, 24], material: bedrock}
    - {rect: [0, 18, 4, 28], material: bedrock}
    - {rect: [3, 20, 1, 5], material: river}

    - {line: [105, 96, 117, 108], material: fuse}
    - {line: [117, 108, 154, 148], material: fuse}
    - {line: [154, 148, 200, 165], material: fuse}
    - {line: [214, 160, 222, 172], material: fuse}
    - {line: [222, 172, 234, 183], material: fuse}
dots:
  ecosystem: false
  gravity: 0
  pull: 600
  types:
    buoy: {color: "#ff5a52", share: 0, help: Floats high.}
    barrel: {color: "#ffd166", share: 0, help: Floats low.}
  place:
    - {type: barrel, at: [80, 126], radius: 8, density: 0.6}
    - {type: buoy, at: [125, 126], radius: 11, density: 0.4}
    - {type: barrel, at: [170, 126], radius: 8, density: 0.6}
    - {type: buoy, at: [215, 126], radius: 11, density: 0.4}
    - {type: barrel, at: [260, 126], radius: 8, density: 0.6}
    - {type: buoy, at: [305, 126], radius: 11, density: 0.4}
    - {type: barrel, at: [350, 126], radius: 8, density: 0.6}
events:
  - {tick: 10, paint: &leak [{rect: [95, 55, 12, 2], material: empty}]}
  - {tick: 45, paint: &first-fuse [{circle: [200, 165, 0], material: spark}]}
  - {tick: 120, paint: &wider-leak [{rect: [95, 73, 14, 2], material: empty}]}
  - {tick: 660, paint: &lower-leak [{rect: [205, 134, 12, 2], material: empty}]}
  - {tick: 800, paint: &wider-lower-leak [{rect: [205, 150, 14, 2], material: empty}]}
  - {tick: 1100, paint: &second-fuse [{circle: [234, 183, 0], material: spark}]}

  # It begins again every 36 seconds, until a player builds in it.
  - {tick: 2160, every: 2160, unless_edited: true, paint: *stage}
  - {tick: 2170, every: 2160, unless_edited: true, paint: *leak}
  - {tick: 2205, every: 2160, unless_edited: true, paint: *first-fuse}
  - {tick: 2280, every: 2160, unless_edited: true, paint: *wider-leak}
  - {tick: 2820, every: 2160, unless_edited: true, paint: *lower-leak}
  - {tick: 2960, every: 2160, unless_edited: true, paint: *wider-lower-leak}
  - {tick: 3260, every: 2160, unless_edited: true, paint: *second-fuse}

coupling: {friction: 0.1}
