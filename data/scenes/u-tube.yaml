title: U-tube
about: Water swings, and then finds one level in vessels of any shape. The arm that holds oil stands higher.
look: {style: luminous, sky: day}
materials:
  - {name: glass, fixed: true} # seen in section, the inner walls hang on nothing
sand:
  size: [300, 200]
  paint: &stage
    - {rect: [0, 192, 300, 8], material: stone}
    - {rect: [20, 16, 66, 176], material: glass}
    - {rect: [20, 176, 260, 16], material: glass}
    - {rect: [104, 40, 14, 140], material: glass}
    - {line: [140, 180, 176, 44], radius: 7, material: glass}
    - {rect: [206, 40, 14, 140], material: glass}
    - {circle: [213, 136, 22], material: glass}
    - {rect: [260, 16, 20, 164], material: glass}

    - {rect: [23, 179, 254, 10], material: water}
    - {rect: [107, 40, 8, 139], material: empty}
    - {line: [141, 175, 178, 36], radius: 4, material: empty}
    - {rect: [209, 40, 8, 139], material: empty}
    - {circle: [213, 136, 19], material: empty}
    - {rect: [263, 16, 14, 163], material: empty}
    - {rect: [23, 16, 60, 14], material: empty}
    - {rect: [23, 30, 60, 152], material: water}
    - {rect: [83, 179, 3, 10], material: wall}
events:
  - {tick: 45, paint: &open [{rect: [83, 179, 3, 10], material: water}]}
  - {tick: 900, paint: &oil [{rect: [266, 28, 8, 70], material: oil}]}

  # It begins again every 45 seconds, until a player builds in it.
  - {tick: 2700, every: 2700, unless_edited: true, paint: *stage}
  - {tick: 2745, every: 2700, unless_edited: true, paint: *open}
  - {tick: 3600, every: 2700, unless_edited: true, paint: *oil}
