title: Lava lamps
about: Wax warms over a bulb until it is lighter than the liquid round it. It rises in blobs, cools, and sinks again.
look: {style: luminous, sky: cave, glow: 1.6}

materials:
  # Wax has two densities, one on each side of the liquid's. A blob that is near its threshold changes as a whole, as soon
  # as one cell of it has.
  - name: cool wax
    hidden: true
    help: Sinks, until it has warmed to 65 °C.
    group: scenery
    family: liquid
    color: &amber {over: temperature, stops: {32: "#e0301e", 48: "#ff6420", 65: "#ffb43a"}}
    shade: [126, 130]
    glow: 0.55
    density: 4
    viscosity: 0.995
    traits: [waxy]
    temperature: 40
    conductivity: 1
    cooling: 0
    heat: {above: 65, becomes: warm wax}
    rules:
      - &tension {touching: pinched, crowd: {of: waxy, count: [0, 4]}, swap: true}
      - {touching: warm wax, above: 56, becomes: warm wax}
  - name: warm wax
    hidden: true
    help: Rises, until it has cooled to 40 °C.
    like: cool wax
    density: 0.25
    temperature: 65
    cooling: 0.03
    heat: {below: 40, becomes: cool wax}
    rules: [*tension, {touching: cool wax, below: 47, becomes: cool wax}]
  - name: cool green wax
    hidden: true
    help: Sinks, until it has warmed to 65 °C.
    like: cool wax
    color: &lime {over: temperature, stops: {32: "#14b478", 48: "#46e05a", 65: "#c8ff4a"}}
    heat: {above: 65, becomes: warm green wax}
    rules: [*tension, {touching: warm green wax, above: 56, becomes: warm green wax}]
  - name: warm green wax
    hidden: true
    help: Rises, until it has cooled to 40 °C.
    like: warm wax
    color: *lime
    heat: {below: 40, becomes: cool green wax}
    rules: [*tension, {touching: cool green wax, below: 47, becomes: cool green wax}]
  - name: cool pink wax
    hidden: true
    help: Sinks, until it has warmed to 65 °C.
    like: cool wax
    color: &rose {over: temperature, stops: {32: "#b428d8", 48: "#ff48b4", 65: "#ffa0c0"}}
    heat: {above: 65, becomes: warm pink wax}
    rules: [*tension, {touching: warm pink wax, above: 56, becomes: warm pink wax}]
  - name: warm pink wax
    hidden: true
    help: Rises, until it has cooled to 40 °C.
    like: warm wax
    color: *rose
    heat: {below: 40, becomes: cool pink wax}
    rules: [*tension, {touching: cool pink wax, below: 47, becomes: cool pink wax}]

  # Surface tension: liquid in a notch of the wax is pinched, and changes places with wax that sticks out.
  - name: lamp liquid
    hidden: true
    help: What the wax floats in.
    group: scenery
    family: liquid
    color: "#3c1a86"
    shade: [126, 130]
    glow: 0.12
    viscosity: 0.995
    holds: true
    conductivity: 0
    rules:
      - {crowd: {of: waxy, count: [4, 8]}, becomes: pinched}
      - &wetting {touching: waxy, side: up, crowd: {of: bulb}, swap: true}
  - name: pinched
    hidden: true
    help: Lamp liquid that wax is squeezing out.
    like: lamp liquid
    rules:
      - {crowd: {of: waxy, count: [0, 3]}, becomes: lamp liquid}
      - {touching: waxy, side: up, crowd: {of: waxy, count: [7, 8]}, chance: 0.3, swap: true}
      - *wetting

  - {name: bulb, hidden: true, like: wall, color: "#ffe9b0", glow: 2.5, temperature: 200, conductivity: 0.014, help: Warms the wax.}
  - {name: pane, hidden: true, like: wall, color: "#9a8fd0", help: The glass of a lamp.}
  - {name: chrome, hidden: true, like: wall, color: "#8a93a8", help: The cap and foot of a lamp.}
  - {name: bright chrome, hidden: true, like: wall, color: "#d5dcec", help: Where the light catches it.}
  - {name: oak, hidden: true, like: wall, color: "#6e4630", shade: [114, 140], help: The shelf.}

sand:
  size: [256, 176]
  gravity: 330 # these things are small
  paint:
    # Each lamp is a stack of bands, whose sides are then cut away.
    - {rect: [18, 6, 61, 12], material: chrome}
    - {rect: [18, 18, 61, 112], material: lamp liquid}
    - {rect: [18, 117, 61, 15], material: cool wax, temperature: 60}
    - {rect: [18, 132, 61, 34], material: chrome}
    - {rect: [42, 6, 3, 12], material: bright chrome}
    - {rect: [42, 133, 3, 33], material: bright chrome}
    - {rect: [35, 132, 27, 1], material: bulb}
    - {circle: [42, 92, 10], material: warm wax}
    - {circle: [51, 44, 8], material: cool wax}
    - {line: [21, 0, 15, 50], radius: 7, material: empty}
    - {line: [34, 18, 18, 108], radius: 1.5, material: pane}
    - {line: [18, 108, 32, 132], radius: 1.5, material: pane}
    - {line: [30, -2, 10, 108], radius: 7, material: empty}
    - {line: [9, 113, 28, 146], radius: 9, material: empty}
    - {line: [28, 146, 12, 165], radius: 9, material: empty}
    - {line: [16, 135, 16, 155], radius: 6, material: empty}
    - {line: [75, 0, 81, 50], radius: 7, material: empty}
    - {line: [62, 18, 78, 108], radius: 1.5, material: pane}
    - {line: [78, 108, 64, 132], radius: 1.5, material: pane}
    - {line: [66, -2, 86, 108], radius: 7, material: empty}
    - {line: [87, 113, 68, 146], radius: 9, material: empty}
    - {line: [68, 146, 84, 165], radius: 9, material: empty}
    - {line: [80, 135, 80, 155], radius: 6, material: empty}

    - {rect: [98, 6, 61, 12], material: chrome}
    - {rect: [98, 18, 61, 112], material: lamp liquid}
    - {rect: [98, 117, 61, 15], material: cool green wax, temperature: 52}
    - {rect: [98, 132, 61, 34], material: chrome}
    - {rect: [122, 6, 3, 12], material: bright chrome}
    - {rect: [122, 133, 3, 33], material: bright chrome}
    - {rect: [115, 132, 27, 1], material: bulb}
    - {circle: [122, 64, 10], material: warm green wax}
    - {circle: [131, 32, 8], material: cool green wax}
    - {line: [101, 0, 95, 50], radius: 7, material: empty}
    - {line: [114, 18, 98, 108], radius: 1.5, material: pane}
    - {line: [98, 108, 112, 132], radius: 1.5, material: pane}
    - {line: [110, -2, 90, 108], radius: 7, material: empty}
    - {line: [89, 113, 108, 146], radius: 9, material: empty}
    - {line: [108, 146, 92, 165], radius: 9, material: empty}
    - {line: [96, 135, 96, 155], radius: 6, material: empty}
    - {line: [155, 0, 161, 50], radius: 7, material: empty}
    - {line: [142, 18, 158, 108], radius: 1.5, material: pane}
    - {line: [158, 108, 144, 132], radius: 1.5, material: pane}
    - {line: [146, -2, 166, 108], radius: 7, material: empty}
    - {line: [167, 113, 148, 146], radius: 9, material: empty}
    - {line: [148, 146, 164, 165], radius: 9, material: empty}
    - {line: [160, 135, 160, 155], radius: 6, material: empty}

    - {rect: [178, 6, 61, 12], material: chrome}
    - {rect: [178, 18, 61, 112], material: lamp liquid}
    - {rect: [178, 117, 61, 15], material: cool pink wax, temperature: 44}
    - {rect: [178, 132, 61, 34], material: chrome}
    - {rect: [202, 6, 3, 12], material: bright chrome}
    - {rect: [202, 133, 3, 33], material: bright chrome}
    - {rect: [195, 132, 27, 1], material: bulb}
    - {circle: [202, 98, 10], material: warm pink wax}
    - {circle: [211, 60, 8], material: cool pink wax}
    - {line: [181, 0, 175, 50], radius: 7, material: empty}
    - {line: [194, 18, 178, 108], radius: 1.5, material: pane}
    - {line: [178, 108, 192, 132], radius: 1.5, material: pane}
    - {line: [190, -2, 170, 108], radius: 7, material: empty}
    - {line: [169, 113, 188, 146], radius: 9, material: empty}
    - {line: [188, 146, 172, 165], radius: 9, material: empty}
    - {line: [176, 135, 176, 155], radius: 6, material: empty}
    - {line: [235, 0, 241, 50], radius: 7, material: empty}
    - {line: [222, 18, 238, 108], radius: 1.5, material: pane}
    - {line: [238, 108, 224, 132], radius: 1.5, material: pane}
    - {line: [226, -2, 246, 108], radius: 7, material: empty}
    - {line: [247, 113, 228, 146], radius: 9, material: empty}
    - {line: [228, 146, 244, 165], radius: 9, material: empty}
    - {line: [240, 135, 240, 155], radius: 6, material: empty}

    - {rect: [0, 166, 256, 10], material: oak}
