title: Demolition
about: Charges fell a chimney stack, a tower block and a water tower in turn. Each topples under its own weight, and breaks where it lands.
look: {style: luminous, sky: dusk}

materials:
  - {name: paving, hidden: true, like: wall, color: "#77748a", shade: [118, 136], help: The street.}
  - {name: subsoil, hidden: true, like: wall, color: "#4c4658", shade: [108, 144], help: Under the street.}
  - {name: lamp, like: wall, color: "#fff0b8", glow: 4, help: Gives light.}

  - name: dust
    hidden: true
    like: smoke
    help: Billows from a fall.
    color: ["#d8c4a8", "#a89888", "#6a6270", "#202436"]
    density: 0.13
    life: [90, 260]
  - {name: hardcore, hidden: true, like: gravel, color: "#a08a7c", help: What is left.}
  - name: fresh rubble
    hidden: true
    like: hardcore
    help: Gives off dust.
    life: [20, 50]
    leaves: hardcore
    rules: {touching: empty, chance: 0.2, other_becomes: dust}
  - {name: red brick, hidden: true, like: brick, color: "#c05a44", glow: 0.05, toughness: 0.7, rubble: fresh rubble, help: Old and brittle.}
  - {name: white brick, hidden: true, like: red brick, color: "#e8dfd0", help: A band on the stack.}
  - {name: breezeblock, hidden: true, like: red brick, color: "#a9aebd", shade: [120, 134], toughness: 0.52, help: The tower block.}
  - {name: window, hidden: true, like: breezeblock, color: "#ffc870", glow: 0.45, rubble: splinter, help: Catches the light.}
  - {name: dark window, hidden: true, like: window, color: "#3c5c8c", glow: 0.05, help: Catches none.}
  - {name: splinter, hidden: true, like: star, density: 0.5, glow: 1, help: Of glass.}
  - {name: stave, hidden: true, like: red brick, color: "#b07c48", density: 1, toughness: 0.3, help: Of the water tank.}
  - {name: girder, hidden: true, like: red brick, color: "#5fa89c", toughness: 0.9, help: Holds the tank up.}

  # A charge goes off when its life ends.
  - {name: first charge, hidden: true, like: dynamite, color: "#ff4030", glow: 1, explosive: 3.5, ignition: 3800, life: 70, help: Fells the stack.}
  - {name: first cord, hidden: true, like: first charge, explosive: 0.3, life: 80, help: Cuts what the charge leaves.}
  - {name: second cord, hidden: true, like: first cord, life: 500, help: Cuts what the charge leaves.}
  - {name: third cord, hidden: true, like: first cord, life: 910, help: Cuts what the charge leaves.}
  - {name: second charge, hidden: true, like: first charge, life: 480, help: Fells the tower block.}
  - {name: third charge, hidden: true, like: first charge, life: 900, help: Fells the water tower.}

sand:
  size: [432, 243]
  edges: open
  gravity: 60
  blast: {heat: 100}
  spawn:
    - {creature: bird, rect: [320, 20, 90, 40], count: 6}
  paint: &stage
    - {rect: [0, 40, 432, 180], material: empty} # what the last round left

    # The stack.
    - {line: [28, 62, 24, 220], radius: 3, material: red brick}
    - {line: [34, 62, 38, 220], radius: 3, material: red brick}
    - {rect: [28, 62, 7, 158], material: red brick}
    - {rect: [23, 56, 17, 6], material: white brick}
    - {rect: [25, 74, 13, 8], material: white brick}
    - {rect: [24, 94, 15, 8], material: white brick}
    - {rect: [24, 114, 15, 8], material: white brick}
    - {rect: [18, 210, 27, 10], material: paving}
    - {rect: [37, 196, 3, 4], material: first charge}
    - {rect: [28, 205, 12, 3], material: first charge}
    - {rect: [20, 209, 8, 1], material: first cord}

    # The tower block, on columns.
    - {rect: [254, 76, 41, 124], material: breezeblock}
    - {rect: [252, 73, 45, 3], material: white brick}
    - {rect: [262, 65, 14, 8], material: breezeblock}
    - {rect: [268, 50, 1, 15], material: breezeblock}
    - {rect: [258, 80, 6, 116], material: window}
    - {rect: [267, 80, 6, 116], material: window}
    - {rect: [276, 80, 6, 116], material: window}
    - {rect: [285, 80, 6, 116], material: window}
    - {rect: [258, 92, 6, 8], material: dark window}
    - {rect: [276, 80, 6, 8], material: dark window}
    - {rect: [285, 116, 6, 8], material: dark window}
    - {rect: [267, 128, 6, 8], material: dark window}
    - {rect: [258, 152, 6, 8], material: dark window}
    - {rect: [276, 164, 6, 8], material: dark window}
    - {rect: [285, 176, 6, 8], material: dark window}
    - {rect: [267, 104, 6, 8], material: dark window}
    - {rect: [254, 88, 41, 4], material: breezeblock}
    - {rect: [254, 100, 41, 4], material: breezeblock}
    - {rect: [254, 112, 41, 4], material: breezeblock}
    - {rect: [254, 124, 41, 4], material: breezeblock}
    - {rect: [254, 136, 41, 4], material: breezeblock}
    - {rect: [254, 148, 41, 4], material: breezeblock}
    - {rect: [254, 160, 41, 4], material: breezeblock}
    - {rect: [254, 172, 41, 4], material: breezeblock}
    - {rect: [254, 184, 41, 4], material: breezeblock}
    - {rect: [254, 200, 4, 20], material: breezeblock}
    - {rect: [272, 200, 4, 20], material: breezeblock}
    - {rect: [291, 200, 4, 20], material: breezeblock}
    - {rect: [254, 203, 4, 3], material: second charge}
    - {rect: [254, 214, 4, 4], material: second charge}
    - {rect: [272, 203, 4, 3], material: second charge}
    - {rect: [272, 214, 4, 4], material: second charge}
    - {rect: [291, 219, 4, 1], material: second cord}

    # The water tower.
    - {line: [386, 130, 378, 219], radius: 1, material: girder}
    - {line: [410, 130, 418, 219], radius: 1, material: girder}
    - {line: [386, 130, 413, 160], material: girder}
    - {line: [410, 130, 383, 160], material: girder}
    - {line: [383, 160, 413, 160], material: girder}
    - {line: [383, 160, 415, 190], material: girder}
    - {line: [413, 160, 381, 190], material: girder}
    - {line: [381, 190, 415, 190], material: girder}
    - {rect: [378, 94, 41, 36], material: stave}
    - {rect: [381, 94, 35, 33], material: empty}
    - {rect: [381, 99, 35, 28], material: water}
    - {line: [376, 94, 398, 82], radius: 1, material: red brick}
    - {line: [420, 94, 398, 82], radius: 1, material: red brick}
    - {rect: [379, 190, 3, 6], material: third charge}
    - {rect: [378, 210, 3, 6], material: third charge}
    - {rect: [417, 219, 3, 1], material: third cord}

    - {rect: [0, 220, 432, 23], material: subsoil}
    - {rect: [0, 220, 432, 3], material: paving}
    - {rect: [6, 196, 1, 24], material: paving}
    - {circle: [6, 194, 2], material: lamp}
coupling: {harm: false}
events:
  # It begins again every 27 seconds, until a player builds in it.
  - {tick: 1620, every: 1620, unless_edited: true, paint: *stage}
