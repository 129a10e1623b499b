title: Siphon
about: Water climbs out of a tank through a full pipe, because the far end of the pipe is lower. It stops when air gets in.
look: {style: luminous, sky: day}
materials:
  - {name: pipe, hidden: true, like: stone, color: "#c8834a", shade: [122, 134], fixed: true, help: A wall of the siphon.}
sand:
  size: [300, 200]
  spawn:
    - {creature: fish, rect: [190, 183, 80, 6], count: 3}
  paint: &stage
    - {rect: [0, 194, 300, 6], material: stone}
    - {rect: [30, 116, 106, 5], material: wood}
    - {rect: [38, 121, 5, 73], material: wood}
    - {rect: [123, 121, 5, 73], material: wood}
    - {rect: [36, 50, 94, 66], material: glass}
    - {rect: [38, 50, 90, 64], material: empty}
    - {rect: [150, 128, 140, 66], material: glass}
    - {rect: [152, 128, 136, 64], material: empty}
    - {rect: [152, 180, 136, 12], material: water}

    # The bend is the upper half of a ring.
    - {circle: [142, 50, 36], material: pipe}
    - {circle: [142, 50, 34], material: water}
    - {circle: [142, 50, 29], material: pipe}
    - {circle: [142, 50, 27], material: empty}
    - {rect: [100, 50, 85, 40], material: empty}
    - {rect: [128, 50, 2, 64], material: glass}
    - {rect: [38, 58, 90, 56], material: water}
    - {rect: [106, 50, 9, 58], material: pipe}
    - {rect: [108, 50, 5, 58], material: water}
    - {rect: [170, 50, 9, 134], material: pipe}
    - {rect: [172, 50, 5, 132], material: water}
dots:
  ecosystem: false
  gravity: 0
  pull: 600
  types:
    buoy: {color: "#ff5a52", share: 0, help: Floats high.}
  place:
    - {type: buoy, at: [280, 230], radius: 11, density: 0.4}
    - {type: buoy, at: [920, 718], radius: 11, density: 0.4}

# The stopper comes out of the lower end.
events:
  - {tick: 60, paint: &unstop {rect: [172, 182, 5, 2], material: water}}

  # It begins again every 45 seconds, until a player builds in it.
  - {tick: 2700, every: 2700, unless_edited: true, paint: *stage}
  - {tick: 2760, every: 2700, unless_edited: true, paint: *unstop}
