title: Fountain
about: Water towers drive the jets of a fountain by pressure alone. Springs keep them full, and drains take the overflow.
look: {style: luminous}
materials:
  - {name: water, spread: 3, glow: 0.06}
  - {name: marble, like: stone, color: "#c9c0b4", shade: [120, 134], help: Pale stone.}
  - {name: source, like: spring, rules: {touching: empty, side: down, other_becomes: water}, help: A strong spring.}
  - {name: grate, like: drain, color: "#ffd58a", glow: 3, help: A drain with a lamp in it.}

  # A valve plugs the pipe beside it for half of the time.
  - {name: plug, like: marble, life: 200, leaves: water, help: Stops a pipe for a while.}
  - {name: open valve, like: marble, life: 398, leaves: valve, help: Waits.}
  - {name: late valve, like: open valve, life: 200, help: Waits for half as long.}
  - name: valve
    like: marble
    help: Plugs the pipe to its right.
    life: 2
    leaves: open valve
    rules: {touching: water, side: right, other_becomes: plug}

sand:
  size: [300, 200]
  gravity: 90
  paint:
    - {rect: [0, 180, 300, 20], material: marble}
    - {rect: [0, 172, 300, 8], material: water}

    # The tall towers, and the main that leads from them to the middle.
    - {rect: [0, 14, 14, 180], material: marble}
    - {rect: [287, 14, 13, 180], material: marble}
    - {rect: [2, 17, 10, 180], material: water}
    - {rect: [289, 17, 9, 180], material: water}
    - {rect: [2, 193, 296, 4], material: water}
    - {rect: [2, 16, 10, 1], material: source}
    - {rect: [289, 16, 9, 1], material: source}
    - {rect: [12, 50, 2, 1], material: water}
    - {rect: [287, 50, 2, 1], material: water}

    # The short towers. Each feeds the nozzles on its own side.
    - {rect: [12, 96, 14, 90], material: marble}
    - {rect: [275, 96, 14, 90], material: marble}
    - {rect: [14, 99, 10, 90], material: water}
    - {rect: [277, 99, 10, 90], material: water}
    - {rect: [14, 185, 98, 4], material: water}
    - {rect: [189, 185, 98, 4], material: water}
    - {rect: [14, 98, 10, 1], material: source}
    - {rect: [277, 98, 10, 1], material: source}
    - {rect: [47, 167, 3, 18], material: marble}
    - {rect: [48, 167, 1, 18], material: water}
    - {rect: [67, 167, 3, 18], material: marble}
    - {rect: [68, 167, 1, 18], material: water}
    - {rect: [87, 167, 3, 18], material: marble}
    - {rect: [88, 167, 1, 18], material: water}
    - {rect: [107, 167, 3, 18], material: marble}
    - {rect: [108, 167, 1, 18], material: water}
    - {rect: [191, 167, 3, 18], material: marble}
    - {rect: [192, 167, 1, 18], material: water}
    - {rect: [211, 167, 3, 18], material: marble}
    - {rect: [212, 167, 1, 18], material: water}
    - {rect: [231, 167, 3, 18], material: marble}
    - {rect: [232, 167, 1, 18], material: water}
    - {rect: [251, 167, 3, 18], material: marble}
    - {rect: [252, 167, 1, 18], material: water}
    - {circle: [47, 182, 0], material: valve}
    - {circle: [67, 182, 0], material: late valve}
    - {circle: [87, 182, 0], material: valve}
    - {circle: [107, 182, 0], material: late valve}
    - {circle: [191, 182, 0], material: late valve}
    - {circle: [211, 182, 0], material: valve}
    - {circle: [231, 182, 0], material: late valve}
    - {circle: [251, 182, 0], material: valve}

    # A bowl on a stem.
    - {circle: [150, 116, 32], material: marble}
    - {circle: [150, 113, 32], material: water}
    - {rect: [116, 80, 69, 58], material: empty}
    - {rect: [148, 136, 5, 46], material: marble}
    - {rect: [149, 124, 3, 12], material: marble}
    - {rect: [150, 124, 1, 70], material: water}

    # The drains keep the bowl and the pool at their levels.
    - {rect: [141, 135, 7, 1], material: grate}
    - {rect: [153, 135, 7, 1], material: grate}
    - {rect: [26, 171, 3, 1], material: grate}
    - {rect: [56, 171, 3, 1], material: grate}
    - {rect: [77, 171, 3, 1], material: grate}
    - {rect: [97, 171, 3, 1], material: grate}
    - {rect: [117, 171, 3, 1], material: grate}
    - {rect: [144, 171, 3, 1], material: grate}
    - {rect: [154, 171, 3, 1], material: grate}
    - {rect: [181, 171, 3, 1], material: grate}
    - {rect: [201, 171, 3, 1], material: grate}
    - {rect: [221, 171, 3, 1], material: grate}
    - {rect: [242, 171, 3, 1], material: grate}
    - {rect: [272, 171, 3, 1], material: grate}
dots:
  ecosystem: false
  gravity: 0
  pull: 600
  types:
    lantern: {color: "#ffb070", share: 0, help: Floats.}
  place:
    - {type: lantern, at: [150, 680], radius: 7, density: 0.4}
    - {type: lantern, at: [520, 680], radius: 7, density: 0.4}
    - {type: lantern, at: [684, 680], radius: 7, density: 0.4}
    - {type: lantern, at: [1054, 680], radius: 7, density: 0.4}
