title: House fire
about: A log rolls off the hearth, and a wooden house burns until its posts give way and it comes down. Only the chimney is left.
look: {style: luminous, sky: dusk}
materials:
  - {name: brick, fixed: true}
  - {name: stone, fixed: true}

  # Heavy timber burns more slowly than the posts under it, so there is something left to fall.
  - name: timber
    hidden: true
    like: wood
    help: The frame of the house.
    color: "#a87444"
    traits: [solid]
    density: 1.4
    toughness: 1.2
    heat: []
    rules: {crowd: {of: flame}, chance: 0.03, becomes: burning timber}
  - name: burning timber
    hidden: true
    like: timber
    help: Holds together for a while.
    color: ["#ffb347", "#f06a22", "#b5331c", "#5e2320"]
    glow: 0.9
    traits: [flame]
    temperature: 600
    holds: true
    life: [480, 900]
    leaves: ash
    rules: {touching: empty, side: [up, sideways], chance: 0.2, other_becomes: fire}
sand:
  size: [300, 200]
  edges: open # to let the smoke out
  spawn:
    - {creature: bird, rect: [230, 40, 60, 40], count: 4}
  paint: &stage
    - {rect: [20, 40, 230, 142], material: empty} # what the last round left

    - {rect: [0, 182, 300, 18], material: stone}
    - {rect: [2, 182, 296, 16], material: empty}
    - {rect: [2, 184, 296, 14], material: soil}
    - {rect: [2, 183, 296, 1], material: grass}
    - {rect: [86, 178, 134, 10], material: stone}

    # Walls, floors and the roof.
    - {rect: [90, 100, 110, 40], material: timber}
    - {rect: [94, 103, 102, 34], material: empty}
    - {rect: [90, 140, 4, 35], material: wood}
    - {rect: [196, 140, 6, 14], material: wood}
    - {rect: [90, 112, 4, 12], material: empty} # a window
    - {rect: [90, 175, 120, 3], material: wood}
    - {line: [82, 106, 145, 58], <<: &rafter {radius: 2.5, material: timber}}
    - {line: [197, 98, 145, 58], <<: *rafter}
    - {rect: [144, 58, 3, 80], material: timber}
    - {line: [145, 100, 121, 77], material: timber, radius: 1}
    - {line: [145, 100, 169, 77], material: timber, radius: 1}

    # Stairs, a table, a bed, and a keg in the attic.
    - {line: [98, 174, 130, 140], material: wood, radius: 1}
    - {rect: [140, 162, 26, 2], material: wood}
    - {rect: [143, 164, 2, 11], material: wood}
    - {rect: [161, 164, 2, 11], material: wood}
    - {rect: [104, 130, 32, 3], material: wood}
    - {rect: [104, 123, 2, 14], material: wood}
    - {rect: [134, 127, 2, 10], material: wood}
    - {rect: [120, 90, 12, 10], material: timber}
    - {rect: [123, 93, 6, 5], material: gunpowder}

    # The chimney and the hearth.
    - {rect: [202, 54, 14, 124], material: brick}
    - {rect: [206, 54, 6, 121], material: empty}
    - {rect: [202, 163, 4, 12], material: empty}
    - {rect: [207, 174, 4, 1], material: torch}

    - {circle: [36, 183, 0], material: acorn}
    - {circle: [266, 183, 0], material: acorn}
events:
  - {tick: 60, paint: &log {rect: [170, 172, 8, 3], material: ember}}

  # It begins again every 28 seconds, until a player builds in it.
  - {tick: 1680, every: 1680, unless_edited: true, paint: *stage}
  - {tick: 1860, every: 1680, unless_edited: true, paint: *log}
