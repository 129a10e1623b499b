title: Torch
about: A battery, a switch and a lamp, whose light a curved mirror gathers into a beam. Click the switch to put the cave in darkness.
look: {style: luminous, sky: cave, glow: 1.5}

materials:
  - {name: water, color: "#1c4878", glow: 0.03}
  - {name: switch, glow: 0.6}
  - {name: battery, glow: 0.1}
  - {name: ground, glow: 0.1}
  - {name: wire, glow: 0.2}
  - {name: casing, hidden: true, like: wall, color: "#e0a820", glow: 0.03, help: The body of the torch.}
  - {name: grip, hidden: true, like: wall, color: "#4878a8", glow: 0.02, help: Its rubber.}
  - {name: print, hidden: true, like: wall, color: "#f0f0e8", glow: 0.15, help: The marks on the cells.}
  - {name: seep, hidden: true, like: wall, color: "#8a8098", rules: {touching: empty, side: down, chance: 0.03, other_becomes: water}, help: Drips.}

  # The lamp gives its light as rays too, which go every way. Only the mirror aims them.
  - {name: lamp, glow: 5, add_rules: {current: {above: 0.0001}, emits: torchlight, count: 12}}
  - name: torchlight
    hidden: true
    like: laser light
    help: A ray from the lamp. It lights up what stops it.
    color: "#fff2cc"
    glow: 0.075
    life: 8
    ray: 64
    rules:
      - {touching: mirror, turns: reflect}
      - {touching: cave rock, chance: 0.4, becomes: empty, other_becomes: lit rock}
      - {touching: lit rock, chance: 0.5, becomes: empty}
      - {touching: crystal, chance: 0.08, becomes: empty, warms_other: 8}
      - {touching: anything, except: [transparent, lamp, cave rock, lit rock], becomes: empty}
  - {name: cave rock, hidden: true, like: wall, color: "#443e54", shade: [108, 144], help: The cave.}
  - {name: lit rock, hidden: true, like: cave rock, color: ["#a08058", "#443e54"], glow: 0.25, life: [10, 16], leaves: cave rock, help: Where a ray has just struck.}
  - name: amethyst
    hidden: true
    like: wall
    help: Takes in the light, and shines for a little after it has gone.
    color: {over: temperature, stops: {20: "#1c1030", 30: "#7030c0", 70: "#c878ff"}}
    shade: [100, 156]
    glow: 0.8
    traits: [transparent, crystal]
    refraction: 1.1
    holds: false
    conductivity: 0.3
    cooling: 1.5
  - name: emerald
    hidden: true
    like: amethyst
    help: A crystal that shines green where the beam warms it.
    color: {over: temperature, stops: {20: "#08201c", 30: "#109068", 70: "#50f0b8"}}

x-cell: &cell
  legend: {B: battery, x: print}
  rows: |
    BBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBB..
    BBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBB..
    BBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBB..
    BBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBB..
    BBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBB
    BBBBBBBBBBBBBBBBBBBBBBBBBBBBBxBBBBBB
    BBBxxxBBBBBBBBBBBBBBBBBBBBBBxxxBBBBB
    BBBBBBBBBBBBBBBBBBBBBBBBBBBBBxBBBBBB
    BBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBB
    BBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBB..
    BBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBB..
    BBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBB..
    BBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBB..

sand:
  size: [360, 220]
  paint:
    # The cave.
    - {rect: [0, 0, 360, 14], material: cave rock}
    - {line: [0, 10, 150, 0], radius: 24, material: cave rock}
    - {line: [230, 0, 370, 30], radius: 26, material: cave rock}
    - {line: [372, 40, 366, 200], radius: 28, material: cave rock}
    - {rect: [170, 180, 150, 24], material: water}
    - {rect: [0, 202, 360, 18], material: cave rock}
    - {line: [0, 190, 150, 192], radius: 48, material: cave rock}
    - {line: [24, 148, 70, 148], radius: 21, material: cave rock}
    - {circle: [150, 156, 12], material: cave rock}
    - {line: [330, 186, 350, 160], radius: 34, material: cave rock}
    - {line: [196, 10, 196, 31], radius: 7, material: cave rock}
    - {line: [196, 10, 196, 46], radius: 4.2, material: cave rock}
    - {line: [196, 10, 197, 58], radius: 1.8, material: cave rock}
    - {line: [250, 20, 249, 42], radius: 9, material: cave rock}
    - {line: [250, 20, 249, 57], radius: 5.4, material: cave rock}
    - {line: [250, 20, 249, 70], radius: 2.2, material: cave rock}
    - {line: [222, 10, 222, 22], radius: 5, material: cave rock}
    - {line: [222, 10, 222, 31], radius: 3.0, material: cave rock}
    - {line: [222, 10, 222, 38], radius: 1.2, material: cave rock}
    - {line: [270, 206, 270, 181], radius: 9, material: cave rock}
    - {line: [270, 206, 270, 165], radius: 5.4, material: cave rock}
    - {line: [270, 206, 271, 152], radius: 2.2, material: cave rock}
    - {rect: [196, 60, 2, 1], material: seep}
    - {rect: [248, 73, 2, 1], material: seep}
    - {rect: [261, 179, 1, 1], material: drain}
    - {rect: [301, 179, 1, 1], material: drain}
    - {line: [328, 140, 315, 118], radius: 7, material: amethyst}
    - {line: [328, 140, 307, 104], radius: 4.2, material: amethyst}
    - {line: [328, 140, 300, 92], radius: 1.8, material: amethyst}
    - {line: [318, 146, 304, 136], radius: 5, material: emerald}
    - {line: [318, 146, 295, 129], radius: 3.0, material: emerald}
    - {line: [318, 146, 288, 124], radius: 1.2, material: emerald}
    - {line: [344, 104, 329, 91], radius: 5, material: emerald}
    - {line: [344, 104, 320, 83], radius: 3.0, material: emerald}
    - {line: [344, 104, 312, 76], radius: 1.2, material: emerald}
    - {line: [346, 124, 335, 116], radius: 4, material: amethyst}
    - {line: [346, 124, 328, 112], radius: 2.4, material: amethyst}
    - {line: [346, 124, 322, 108], radius: 1.0, material: amethyst}
    - {line: [344, 76, 334, 69], radius: 4, material: amethyst}
    - {line: [344, 76, 327, 65], radius: 2.4, material: amethyst}
    - {line: [344, 76, 322, 62], radius: 1.0, material: amethyst}

    # The torch. The current goes from the cells through the switch and the lamp, and back along the bottom.
    - {rect: [14, 96, 104, 29], material: casing}
    - {rect: [10, 94, 10, 33], material: grip}
    - {rect: [30, 94, 44, 33], material: grip}
    - {rect: [20, 99, 98, 23], material: insulator}
    - {rect: [22, 104, 4, 13], material: ground}
    - {<<: *cell, at: [28, 104]}
    - {<<: *cell, at: [64, 104]}
    - {line: [100, 110, 103, 110], material: wire}
    - {line: [103, 110, 103, 101], material: wire}
    - {line: [103, 101, 92, 101], material: wire}
    - {line: [92, 101, 92, 95], material: wire}
    - {rect: [90, 88, 22, 8], material: switch}
    - {line: [109, 96, 109, 108], material: wire}
    - {line: [109, 108, 117, 108], material: wire}
    - {line: [109, 112, 117, 112], material: wire}
    - {line: [109, 112, 109, 119], material: wire}
    - {line: [109, 119, 23, 119], material: wire}
    - {line: [23, 119, 23, 117], material: wire}

    # The mirror is a parabola, with the lamp at its focus.
    - at: [118, 77]
      legend: {c: casing, m: mirror, g: glass, i: insulator, "-": wire, O: lamp}
      rows: |
        ...................................cmmmm
        .................................cmmmmmm
        ...............................cmmmmmmgg
        .............................mmmmmmm..gg
        ..........................ccmmmmmm....gg
        .........................cmmmmm.......gg
        .......................cmmmmmm........gg
        .....................cmmmmmm..........gg
        ...................cmmmmmm............gg
        .................ccmmmmm..............gg
        ................cmmmmm................gg
        ..............ccmmmmm.................gg
        .............cmmmmm...................gg
        ...........ccmmmmm....................gg
        ..........ccmmmm......................gg
        .........ccmmmm.......................gg
        ........ccmmmm........................gg
        .......cmmmmm.........................gg
        .....cccmmmm..........................gg
        cccccccmmm............................gg
        ccccccmmmm............................gg
        cccccmmmm.............................gg
        ccccmmmm..............................gg
        ccccmmm...............................gg
        cccmmm................................gg
        cccmmm................................gg
        ccmmm.................................gg
        ccmmm.................................gg
        ccmm..................................gg
        ccmm..................................gg
        iiiii.................................gg
        ---------OOO..........................gg
        iiiii...OOOOO.........................gg
        iiiii...OOOOO.........................gg
        iiiii...OOOOO.........................gg
        ---------OOO..........................gg
        iiiii.................................gg
        ccmm..................................gg
        ccmm..................................gg
        ccmmm.................................gg
        ccmmm.................................gg
        cccmmm................................gg
        cccmmm................................gg
        ccccmmm...............................gg
        ccccmmmm..............................gg
        cccccmmmm.............................gg
        ccccccmmmm............................gg
        cccccccmmm............................gg
        .....cccmmmm..........................gg
        .......cmmmmm.........................gg
        ........ccmmmm........................gg
        .........ccmmmm.......................gg
        ..........ccmmmm......................gg
        ...........ccmmmmm....................gg
        .............cmmmmm...................gg
        ..............ccmmmmm.................gg
        ................cmmmmm................gg
        .................ccmmmmm..............gg
        ...................cmmmmmm............gg
        .....................cmmmmmm..........gg
        .......................cmmmmmm........gg
        .........................cmmmmm.......gg
        ..........................ccmmmmmm....gg
        .............................mmmmmmm..gg
        ...............................cmmmmmmgg
        .................................cmmmmmm
        ...................................cmmmm

x-button: &button [100, 91]

events:
  - {tick: 45, toggle: *button} # on
  - {tick: 330, toggle: *button} # off
  - {tick: 390, toggle: *button} # on
  - {tick: 720, toggle: *button} # off
  - {tick: 750, toggle: *button} # on
  - {tick: 780, toggle: *button} # off
  - {tick: 810, toggle: *button} # on
  - {tick: 1200, toggle: *button} # off
  - {tick: 1260, toggle: *button} # on
