title: Layers
about: A shaken mix sorts itself by density, into helium, oil, water and sand.
look: {style: luminous, sky: day}
sand:
  size: [300, 200]
  paint: &stage
    - {rect: [0, 0, 300, 200], material: empty} # what the last round left

    - {rect: [0, 30, 300, 170], material: water, fill: 0.6}
    - {rect: [0, 30, 300, 170], material: oil, fill: 0.3}
    - {rect: [0, 30, 300, 170], material: sand, fill: 0.22}
    - {rect: [0, 30, 300, 170], material: helium, fill: 0.06}
events:
  # It begins again every 20 seconds, until a player builds in it.
  - {tick: 1200, every: 1200, unless_edited: true, paint: *stage}
