title: Fountain
about: Two water towers drive the jets of a fountain by pressure alone. Springs keep them full, and drains take the overflow.
look: {style: luminous, sky: dusk}
materials:
  - {name: water, glow: 0.15}
  - {name: marble, hidden: true, like: stone, color: "#c9c0b4", shade: [120, 134], help: Pale stone.}
  - {name: source, hidden: true, like: spring, color: "#3f8fdc", rules: {touching: empty, side: sideways, other_becomes: water}, help: A strong spring.}
  - {name: grate, hidden: true, like: drain, color: "#ffd58a", glow: 3, help: A drain with a lamp in it.}

  # A valve plugs the pipe beside it for half of the time.
  - {name: plug, hidden: true, like: marble, fixed: true, life: 200, leaves: water, help: Stops a pipe for a while.}
  - {name: open valve, hidden: true, like: marble, fixed: true, life: 398, leaves: valve, help: Waits.}
  - {name: late valve, hidden: true, like: open valve, life: 200, help: Waits for half as long.}
  - name: valve
    like: marble
    fixed: true
    help: Plugs the pipe beside it.
    life: 2
    leaves: open valve
    rules: {touching: water, side: sideways, other_becomes: plug}

sand:
  size: [300, 200]
  gravity: 90
  spray: 0.7
  paint:
    # The pool, the towers, and the main that joins them.
    - {rect: [0, 178, 300, 22], material: marble}
    - {rect: [0, 168, 300, 10], material: water}
    - {rect: [0, 6, 24, 180], material: marble}
    - {rect: [276, 6, 24, 180], material: marble}
    - {rect: [2, 14, 20, 180], material: water}
    - {rect: [278, 14, 20, 180], material: water}
    - {rect: [2, 182, 296, 15], material: water}

    # The towers are open to the air, or no water could leave them.
    - {rect: [2, 6, 20, 8], material: empty}
    - {rect: [278, 6, 20, 8], material: empty}
    - {rect: [1, 14, 1, 12], material: source}
    - {rect: [298, 14, 1, 12], material: source}
    - {rect: [8, 14, 1, 12], material: source}
    - {rect: [291, 14, 1, 12], material: source}
    - {rect: [15, 14, 1, 12], material: source}
    - {rect: [284, 14, 1, 12], material: source}
    - {rect: [22, 14, 1, 12], material: source}
    - {rect: [277, 14, 1, 12], material: source}

    # The spouts in their sides.
    - {rect: [22, 50, 2, 2], material: water}
    - {rect: [276, 50, 2, 2], material: water}

    # A bowl on a stem.
    - {circle: [150, 116, 32], material: marble}
    - {circle: [150, 113, 32], material: water}
    - {rect: [116, 80, 69, 58], material: empty}
    - {rect: [145, 146, 10, 36], material: marble}
    - {rect: [147, 130, 6, 18], material: marble}
    - {rect: [149, 130, 2, 18], material: water}
    - {rect: [147, 149, 6, 34], material: water}
    - {rect: [149, 146, 2, 4], material: water}

    # Two jets that take turns.
    - {rect: [50, 162, 5, 20], material: marble}
    - {rect: [245, 162, 5, 20], material: marble}
    - {rect: [52, 162, 1, 20], material: water}
    - {rect: [247, 162, 1, 20], material: water}
    - {rect: [51, 180, 1, 1], material: valve}
    - {rect: [248, 180, 1, 1], material: late valve}

    # The drains keep the bowl and the pool at their levels.
    - {rect: [139, 135, 8, 1], material: grate}
    - {rect: [153, 135, 8, 1], material: grate}
    - {rect: [24, 166, 8, 1], material: grate}
    - {rect: [268, 166, 8, 1], material: grate}
    - {rect: [62, 166, 8, 1], material: grate}
    - {rect: [230, 166, 8, 1], material: grate}
    - {rect: [80, 166, 8, 1], material: grate}
    - {rect: [212, 166, 8, 1], material: grate}
    - {rect: [98, 166, 8, 1], material: grate}
    - {rect: [194, 166, 8, 1], material: grate}
    - {rect: [116, 166, 8, 1], material: grate}
    - {rect: [176, 166, 8, 1], material: grate}
    - {rect: [137, 166, 8, 1], material: grate}
    - {rect: [155, 166, 8, 1], material: grate}
dots:
  ecosystem: false
  gravity: 0
  pull: 600
  types:
    lantern: {color: "#ffb070", share: 0, help: Floats.}
  place:
    - {type: lantern, at: [150, 668], radius: 7, density: 0.4}
    - {type: lantern, at: [295, 668], radius: 7, density: 0.4}
    - {type: lantern, at: [905, 668], radius: 7, density: 0.4}
    - {type: lantern, at: [1050, 668], radius: 7, density: 0.4}
