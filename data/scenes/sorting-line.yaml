title: Sorting line
about: A fan blows the sawdust out of a belt's load. Gold closes a contact that opens a trapdoor, and ore, which does not conduct, slides over it.
look: {style: luminous, exposure: 1.7, glow: 0.7}

materials:
  - {name: print, hidden: true, like: wall, color: "#e4ece4", shade: [128, 128], glow: 0.1, help: The lettering.}
  - {name: frame, hidden: true, like: wall, color: "#6c7c9c", help: The bins and the hoppers.}
  - {name: girder, hidden: true, like: wall, color: "#b8603c", help: Holds up the belt.}
  - {name: moon, hidden: true, like: wall, color: "#f4f0e0", glow: 0.6, help: Lights the night.}
  - {name: gold, glow: 0.1}
  - {name: ore, glow: 0.08}
  - {name: sawdust, glow: 0.06, color: "#e0a080"}

  # What is on shines a little.
  - {name: gate, glow: 0.22}
  - {name: inverter, glow: 0.3}
  - {name: delay, glow: 0.3}
  - {name: fan, glow: 0.1}
  - {name: valve, glow: 0.4, color: {over: current, stops: {0: "#5a6880", 0.001: "#70d0ff"}}}

x-label: &label {legend: {x: print}}
x-parts: &parts {B: battery, _: ground, "-": wire, "|": gate, "0": inverter, D: delay, V: valve, C: clone, f: frame}

# The clone in its lid keeps it full.
x-hopper: &hopper
  rows: |
    ffffffffffffffffffffffffff
    ffffffffffffffffffffffffff
    fffffCCCCCCCCCCCCCCCCfffff
    ffooooooooooooooooooooooff
    ffooooooooooooooooooooooff
    ffooooooooooooooooooooooff
    ffooooooooooooooooooooooff
    ffooooooooooooooooooooooff
    ffooooooooooooooooooooooff
    ffooooooooooooooooooooooff
    ffooooooooooooooooooooooff
    ffooooooooooooooooooooooff
    ffooooooooooooooooooooooff
    ffooooooooooooooooooooooff
    ffooooooooooooooooooooooff
    .ffooooooooooooooooooooff.
    ..ffooooooooooooooooooff..
    ...ffooooooooooooooooff...
    ....ffooooooooooooooff....
    .....ffooooooooooooff.....
    ......ffooooooooooff......
    .......ffooooooooff.......
    .......VVVVVVVVVVVV__.....
    .......VVVVVVVVVVVV__.....
    .......VVVVVVVVVVVV__.....

x-trestle: &trestle
  legend: {g: girder}
  rows: |
    gggggggggggggggggggggggg
    gg....................gg
    ggg..................ggg
    gg.g................g.gg
    gg..g..............g..gg
    gg...g............g...gg
    gg....g..........g....gg
    gg.....g........g.....gg
    gg......g......g......gg
    gg.......g....g.......gg
    gg........g..g........gg
    gg.........gg.........gg
    gg.........gg.........gg
    gg........g..g........gg
    gg.......g....g.......gg
    gg......g......g......gg
    gg.....g........g.....gg
    gg....g..........g....gg
    gg...g............g...gg
    gg..g..............g..gg
    gg.g................g.gg
    ggg..................ggg
    gg....................gg
    gg....................gg

sand:
  size: [312, 210]
  paint:
    - {circle: [280, 28, 12], material: moon}
    - {circle: [286, 24, 11], material: empty}
    - {rect: [0, 196, 312, 14], material: wall}

    # The hoppers. Gold and ore come in turns, and sawdust falls on both.
    - {<<: *hopper, at: [26, 12], legend: {<<: *parts, o: gold}}
    - {<<: *hopper, at: [122, 12], legend: {<<: *parts, o: ore}}
    - {<<: *hopper, at: [152, 12], legend: {<<: *parts, o: sawdust, V: frame, _: empty}}
    - {rect: [164, 34, 1, 3], material: empty}

    # The timer. An inverter and three delays chase each other round a ring, and open the valves for one second in six.
    - {rect: [14, 64, 56, 50], material: insulator}
    - at: [19, 79]
      legend: *parts
      rows: |
        .||||||||||||||||||||||||||||||||||||||||||||
        .|..........................................|
        .|..........................................|
        .|..BBBBB......BBBBB......BBBBB......BBBBB..|
        .|..BBBBB......BBBBB......BBBBB......BBBBB..|
        .|..00000......DDDDD......DDDDD......DDDDD..|
        .|..00000......DDDDD......DDDDD......DDDDD..|
        .|||00000....||DDDDD....||DDDDD....||DDDDD..|
        ....00000....|.DDDDD....|.DDDDD....|.DDDDD..|
        ....00000....|.DDDDD....|.DDDDD....|.DDDDD..|
        ......-......|...-......|...-......|...-....|
        ......|......|...|......|...|......|...|....|
        ......||||||||...||||||||...||||||||...||||||
        ......|..........|...........................
        ......|........00000.........................
        ......|........00000.........................
        ......|--------00000-------------------------
        ...............00000.........................
        ...............00000.........................
    - {<<: *label, at: [32, 68], rows: [xxx.xxx.x...x.xxx.xx., .x...x..xx.xx.x...x.x, .x...x..x.x.x.xx..xx., .x...x..x...x.x...x.x, .x..xxx.x...x.xxx.x.x]} # TIMER
    - {line: [63, 95, 63, 106], material: wire}
    - {line: [63, 106, 8, 106], material: wire}
    - {line: [8, 106, 8, 6], material: wire}
    - {line: [8, 35, 32, 35], material: wire}
    - {line: [8, 6, 116, 6], material: wire}
    - {line: [116, 6, 116, 35], material: wire}
    - {line: [116, 35, 128, 35], material: wire}

    # The belt. Two contacts are set in it near its end, and gold bridges them. The lamp keeps the gold from
    # shorting the live one to the ground as it spills.
    - {rect: [20, 50, 164, 4], material: conveyor, facing: right}
    - {rect: [16, 46, 4, 8], material: ground}
    - {rect: [184, 50, 1, 4], material: battery}
    - {rect: [185, 50, 3, 4], material: insulator}
    - {rect: [188, 50, 8, 4], material: conveyor, facing: right}
    - {rect: [188, 54, 2, 1], material: battery}
    - {rect: [192, 54, 3, 2], material: lamp}
    - {rect: [192, 56, 2, 1], material: ground}
    - {line: [186, 50, 186, 56], material: gate}
    - {line: [186, 56, 86, 56], material: gate}

    # The load hits a plate, and falls through the fan's wind.
    - {rect: [206, 42, 2, 12], material: frame}
    - {rect: [174, 58, 6, 2], material: ground}
    - {rect: [174, 60, 6, 32], material: fan, facing: right}
    - {rect: [174, 92, 6, 2], material: battery}
    - {line: [177, 95, 177, 104], radius: 1, material: frame}
    - {line: [177, 104, 198, 130], radius: 1, material: frame}
    - {line: [198, 130, 198, 143], radius: 1, material: frame}

    # The bins. Each has a drain at its brim.
    - {rect: [12, 150, 5, 46], material: frame}
    - {rect: [70, 172, 3, 24], material: frame}
    - {rect: [188, 160, 5, 36], material: frame}
    - {rect: [236, 108, 3, 88], material: frame}
    - {rect: [309, 108, 3, 88], material: frame}
    - {rect: [17, 178, 1, 3], material: drain}
    - {rect: [69, 176, 1, 3], material: drain}
    - {rect: [193, 166, 1, 3], material: drain}
    - {rect: [239, 136, 1, 3], material: drain}
    - {rect: [308, 136, 1, 3], material: drain}
    - {<<: *label, at: [37, 201], rows: [.xx..xx..xxx, x..x.x.x.x.., x..x.xx..xx., x..x.x.x.x.., .xx..x.x.xxx]} # ORE
    - {<<: *label, at: [206, 201], rows: [.xxx..xx..x...xx., x....x..x.x...x.x, x.xx.x..x.x...x.x, x..x.x..x.x...x.x, .xx...xx..xxx.xx.]} # GOLD
    - {<<: *label, at: [260, 201], rows: [.xx..x..x...x.xx..x.x..xx.xxx, x...x.x.x...x.x.x.x.x.x....x., .x..xxx.x.x.x.x.x.x.x..x...x., ..x.x.x.xx.xx.x.x.x.x...x..x., xx..x.x.x...x.xx..xxx.xx...x.]} # SAWDUST

    # The gold takes over a second to reach the trapdoor. One delay opens that in time, and a second keeps it open
    # for the last grains.
    - {rect: [76, 64, 56, 50], material: insulator}
    - {line: [86, 56, 86, 73], material: gate}
    - at: [80, 71]
      legend: {<<: *parts, O: lamp}
      rows: |
        ........DDDDDDDBBB..........................
        ........DDDDDDDBBB..........................
        ........DDDDDDDBBB..........................
        ......||DDDDDDDBBB..........................
        ........DDDDDDDBBB..........................
        ........DDDDDDDBBB..........................
        ........DDDDDDDBBB..........................
        ...........-................................
        ...........-................................
        ...........-................................
        ...........-..................DDDDDDDBBB....
        ...........-..................DDDDDDDBBB....
        ...........-..................DDDDDDDBBB....
        ...........----------|||||||||DDDDDDDBBB....
        ...........-..................DDDDDDDBBB....
        ...........-..................DDDDDDDBBB....
        ...........-..................DDDDDDDBBB....
        ...........-.....................-..........
        ...........-.....................-..........
        ...........-.....................-..........
        ...........-.....................-..........
        ...........-.....................-..........
        ...........-.....................-..........
        ...........-.....................-..........
        ...........-----------------------..........
        ...........-................................
        ...........-................................
        ...........-................................
        ...........-.......OOOOO....................
        ...........-......OOOOOOO...................
        ...........-.....OOOOOOOOO__................
        ...........-.....OOOOOOOOO__................
        -----------------OOOOOOOOO__................
        .................OOOOOOOOO__................
        .................OOOOOOOOO__................
        ..................OOOOOOO...................
        ...................OOOOO....................
    - {rect: [90, 88, 3, 4], material: diode, facing: down}
    - {<<: *label, at: [110, 101], rows: [.xxx..xx..x...xx., x....x..x.x...x.x, x.xx.x..x.x...x.x, x..x.x..x.x...x.x, .xx...xx..xxx.xx.]} # GOLD
    - {line: [80, 103, 80, 122], material: wire}
    - {line: [80, 122, 14, 122], material: wire}
    - {line: [14, 122, 14, 198], material: wire}
    - {line: [14, 198, 190, 198], material: wire}
    - {line: [190, 198, 190, 160], material: wire}
    - {line: [235, 108, 190, 159], radius: 1.5, material: valve}
    - {rect: [236, 106, 3, 4], material: ground}

    # The ore slides on to a second belt.
    - {rect: [64, 168, 121, 4], material: conveyor, facing: left}
    - {rect: [64, 172, 4, 1], material: battery}
    - {<<: *trestle, at: [78, 172]}
    - {<<: *trestle, at: [118, 172]}
    - {<<: *trestle, at: [158, 172]}
    - {rect: [185, 165, 3, 7], material: ground}

    # What is on the belts at the start.
    - {rect: [146, 47, 36, 3], material: gold}
    - {rect: [110, 166, 50, 2], material: ore, fill: 0.8}
    - {rect: [146, 46, 36, 1], material: sawdust}
