title: Four-bit adder
about: Transistors and inverters add two numbers in binary. Click the switches to set a sum of your own.
look: {style: luminous, sky: cave, exposure: 1.5, glow: 0.5}

materials:
  - {name: print, hidden: true, like: wall, color: "#e4ece4", shade: [128, 128], glow: 0.1, help: The lettering.}
  - {name: panel, hidden: true, like: wall, color: "#16282e", help: Lies behind one stage of the adder.}

  # What is on shines a little, so that the signals can be followed.
  - {name: gate, glow: 0.22}
  - {name: switch, glow: 0.25}
  - {name: transistor, glow: 0.3}
  - {name: inverter, glow: 0.3}

x-label: &label {legend: {x: print}}
x-parts: &parts {B: battery, _: ground, S: switch, O: lamp, R: resistor, "-": wire, "|": gate, +: crossing, "1": transistor, "0": inverter}

# One bit of A and one of B. Each switch lights a lamp, and feeds a line that runs down the board.
x-inputs: &inputs
  legend: *parts
  rows: |
    .....OOOOO................................
    ....OOOOOOO.....................SSSSSSS...
    .._OOOOOOOOO|...................SSSSSSSBBB
    .._OOOOOOOOO|...................SSSSSSSBBB
    .._OOOOOOOOO||||||||||||||||||||SSSSSSSBBB
    .._OOOOOOOOO|.....|.............SSSSSSSBBB
    .._OOOOOOOOO|.....|.............SSSSSSSBBB
    ....OOOOOOO.......|.............SSSSSSS...
    .....OOOOO........|.......................
    ..................|.......................
    ..................|.......................
    ..................|.......................
    ..................|.......................
    ..................|.......................
    .....OOOOO........|.......................
    ....OOOOOOO.......|.............SSSSSSS...
    .._OOOOOOOOO|.....|.............SSSSSSSBBB
    .._OOOOOOOOO|.....|.............SSSSSSSBBB
    .._OOOOOOOOO||||||+|||||||||||||SSSSSSSBBB
    .._OOOOOOOOO|.....|.........|...SSSSSSSBBB
    .._OOOOOOOOO|.....|.........|...SSSSSSSBBB
    ....OOOOOOO.......|.........|...SSSSSSS...
    .....OOOOO........|.........|.............
    ..................|.........|.............
    ..................|.........|.............
    ..................|.........|.............
    ..................|.........|.............
    ..................|.........|.............

# The lines are A, B and the carry from the right. A row conducts from the battery when each of its transistors has a
# live line, and each of its inverters a dead one. Here any two live lines send a carry to the left.
x-carry: &carry
  legend: *parts
  rows: |
    ..................|.........|...................
    ..................|.........|...................
    ..................|.........|...................
    ..................|.........|...................
    ..................|.........|...................
    ..................|.........|...................
    ||||||||..........|.........|.........||||||||||
    ..|||..|..........|.........|.........|.........
    ..RRR..|..........|.........|.........|.........
    ..RRR..|..........|.........|.........|.........
    ..RRR..|......|||||.....|||||.........|.........
    ..RRR..|......|...|.....|...|.........|.........
    ..RRR..|.OO..111..|....111..|.........|...BB....
    ..RRR..|-OO--111--+----111--+---------+---BB....
    ..RRR..|.OO..111..|....111..|.........|...BB....
    ..___..|..........|.........|.........|...BB....
    ..___..|..........|.........|.........|...BB....
    .......|......|||||.........|.....|||||...BB....
    .......|......|...|.........|.....|...|...BB....
    .......|.OO..111..|.........|....111..|...BB....
    .......|-OO--111--+---------+----111--+---BB....
    .......|.OO..111..|.........|....111..|...BB....
    .......|..........|.........|.........|...BB....
    .......|..........|.........|.........|...BB....
    .......|..........|.....|||||.....|||||...BB....
    .......|..........|.....|...|.....|...|...BB....
    .......|.OO.......|....111..|....111..|...BB....
    .......|-OO-------+----111--+----111--+---BB....
    .........OO.......|....111..|....111..|...BB....
    ..................|.........|.........|.........
    ..................|.........|.........|.........

# The bit of the sum is 1 when one line is live, or all three.
x-sum: &sum
  legend: *parts
  rows: |
    ..................|.........|.........|.....
    ..................|.........|.........|.....
    ..................|.........|.........|.....
    ..................|.........|.........|.....
    ..............|||||.....|||||.....|||||.....
    ..............|...|.....|...|.....|...|.....
    .........OO..111..|....000..|....000..|...BB
    .......|-OO--111--+----000--+----000--+---BB
    .......|.OO..111..|....000..|....000..|...BB
    .......|..........|.........|.........|...BB
    .......|..........|.........|.........|...BB
    .......|......|||||.....|||||.....|||||...BB
    .......|......|...|.....|...|.....|...|...BB
    .......|.OO..000..|....111..|....000..|...BB
    .......|-OO--000--+----111--+----000--+---BB
    .......|.OO..000..|....111..|....000..|...BB
    .......|..........|.........|.........|...BB
    .......|..........|.........|.........|...BB
    .......|......|||||.....|||||.....|||||...BB
    .......|......|...|.....|...|.....|...|...BB
    .......|.OO..000..|....000..|....111..|...BB
    .......|-OO--000--+----000--+----111--+---BB
    .......|.OO..000..|....000..|....111..|...BB
    .......|..........|.........|.........|...BB
    .......|..........|.........|.........|...BB
    .......|......|||||.....|||||.....|||||...BB
    .......|......|...|.....|...|.....|...|...BB
    .......|.OO..111..|....111..|....111..|...BB
    .......|-OO--111--+----111--+----111--+---BB
    .......|.OO..111.......111.......111......BB
    .......|....................................
    .......|....................................
    .......|....................................

x-digit: &digit
  legend: *parts
  rows: |
    ......|......
    ......|......
    ......|......
    ......|......
    ....|||||....
    ....OOOOO....
    ..OOOOOOOOO..
    .OOOOOOOOOOO.
    .OOOOOOOOOOO.
    OOOOOOOOOOOOO
    OOOOOOOOOOOOO
    OOOOOOOOOOOOO
    OOOOOOOOOOOOO
    OOOOOOOOOOOOO
    .OOOOOOOOOOO.
    .OOOOOOOOOOO.
    ..OOOOOOOOO..
    ....OOOOO....
    ...._____....

sand:
  size: [240, 160]
  paint:
    - {rect: [0, 0, 240, 160], material: insulator}

    # The eights.
    - {rect: [44, 3, 46, 138], material: panel}
    - {<<: *inputs, at: [44, 17]}
    - {<<: *carry, at: [44, 45]}
    - {<<: *sum, at: [44, 76]}
    - {<<: *digit, at: [45, 109]}
    - {<<: *label, at: [50, 7], rows: [xxx, x.x, xxx, x.x, xxx]} # 8
    - {<<: *label, at: [50, 132], rows: [xxx, x.x, xxx, x.x, xxx]} # 8

    # The fours.
    - {rect: [92, 3, 46, 138], material: panel}
    - {<<: *inputs, at: [92, 17]}
    - {<<: *carry, at: [92, 45]}
    - {<<: *sum, at: [92, 76]}
    - {<<: *digit, at: [93, 109]}
    - {<<: *label, at: [98, 7], rows: [x.x, x.x, xxx, ..x, ..x]} # 4
    - {<<: *label, at: [98, 132], rows: [x.x, x.x, xxx, ..x, ..x]} # 4

    # The twos.
    - {rect: [140, 3, 46, 138], material: panel}
    - {<<: *inputs, at: [140, 17]}
    - {<<: *carry, at: [140, 45]}
    - {<<: *sum, at: [140, 76]}
    - {<<: *digit, at: [141, 109]}
    - {<<: *label, at: [146, 7], rows: [xxx, ..x, xxx, x.., xxx]} # 2
    - {<<: *label, at: [146, 132], rows: [xxx, ..x, xxx, x.., xxx]} # 2

    # The ones.
    - {rect: [188, 3, 46, 138], material: panel}
    - {<<: *inputs, at: [188, 17]}
    - {<<: *carry, at: [188, 45]}
    - {<<: *sum, at: [188, 76]}
    - {<<: *digit, at: [189, 109]}
    - {<<: *label, at: [194, 7], rows: [.x., xx., .x., .x., xxx]} # 1
    - {<<: *label, at: [194, 132], rows: [.x., xx., .x., .x., xxx]} # 1

    # No carry comes into the ones, and the carry out of the eights is the sixteens.
    - {rect: [236, 49, 2, 5], material: ground}
    - {line: [43, 51, 10, 51], material: gate}
    - {line: [10, 51, 10, 108], material: gate}
    - {<<: *digit, at: [4, 109]}
    - {<<: *label, at: [7, 132], rows: [.x..xxx, xx..x.., .x..xxx, .x..x.x, xxx.xxx]} # 16
    - {<<: *label, at: [34, 19], rows: [.x., x.x, xxx, x.x, x.x]} # A
    - {<<: *label, at: [28, 33], rows: [......xx., .x....x.x, xxx...xx., .x....x.x, ......xx.]} # + B
    - {<<: *label, at: [20, 63], rows: [.xx..x..xx..xx..x.x, x...x.x.x.x.x.x.x.x, x...xxx.xx..xx...x., x...x.x.x.x.x.x..x., .xx.x.x.x.x.x.x..x.]} # CARRY
    - {<<: *label, at: [26, 91], rows: [.xx.x.x.x...x, x...x.x.xx.xx, .x..x.x.x.x.x, ..x.x.x.x...x, xx..xxx.x...x]} # SUM

    # The key.
    - {rect: [44, 148, 5, 5], material: transistor}
    - {rect: [44, 147, 5, 1], material: gate}
    - {rect: [44, 146, 5, 1], material: battery}
    - {<<: *label, at: [53, 148], rows: [xxx.xx...x..x..x..xx.xxx..xx.xxx..xx..xx.......xx..x..x....x..xxx....x., .x..x.x.x.x.xx.x.x....x..x....x..x..x.x.x.....x..x.xx.x...x.x..x....xx., .x..xx..xxx.x.xx..x...x...x...x..x..x.xx......x..x.x.xx...xxx..x.....x., .x..x.x.x.x.x..x...x..x....x..x..x..x.x.x.....x..x.x..x...x.x..x.....x., .x..x.x.x.x.x..x.xx..xxx.xx...x...xx..x.x......xx..x..x...x.x..x....xxx]} # TRANSISTOR  ON AT 1
    - {rect: [140, 148, 5, 5], material: inverter}
    - {rect: [140, 147, 5, 1], material: gate}
    - {rect: [140, 146, 5, 1], material: ground}
    - {<<: *label, at: [149, 148], rows: [xxx.x..x.x.x.xxx.xx..xxx.xxx.xx.......xx..x..x....x..xxx...xxx, .x..xx.x.x.x.x...x.x..x..x...x.x.....x..x.xx.x...x.x..x....x.x, .x..x.xx.x.x.xx..xx...x..xx..xx......x..x.x.xx...xxx..x....x.x, .x..x..x.x.x.x...x.x..x..x...x.x.....x..x.x..x...x.x..x....x.x, xxx.x..x..x..xxx.x.x..x..xxx.x.x......xx..x..x...x.x..x....xxx]} # INVERTER  ON AT 0

x-switches:
  - &a8 [79, 21]
  - &a4 [127, 21]
  - &a2 [175, 21]
  - &a1 [223, 21]
  - &b8 [79, 35]
  - &b4 [127, 35]
  - &b2 [175, 35]
  - &b1 [223, 35]

events:
  - {tick: 0, toggle: [*a4, *a1, *b2, *b1]} # 5 + 3 = 8
  - {tick: 120, toggle: [*a2, *a1, *b4]} # 6 + 7 = 13
  - {tick: 240, toggle: [*a8, *a4, *a2, *a1, *b2, *b1]} # 9 + 4 = 13
  - {tick: 360, toggle: [*a4, *a2, *b4, *b1]} # 15 + 1 = 16
  - {tick: 480, toggle: [*a4, *a1, *b4]} # 10 + 5 = 15
  - {tick: 600, toggle: [*a4, *a2, *b8, *b1]} # 12 + 12 = 24
  - {tick: 720, toggle: [*a8, *a2, *a1, *b8, *b2, *b1]} # 7 + 7 = 14
  - {tick: 840, toggle: [*a4, *a1, *b8, *b4, *b2]} # 2 + 9 = 11
  - {tick: 960, toggle: [*a8, *a4, *a1, *b4, *b2]} # 15 + 15 = 30
  - {tick: 1080, toggle: [*a8, *a4, *a2, *a1, *b8, *b4, *b2, *b1]} # 0 + 0 = 0
  - {tick: 1200, toggle: [*a1, *b1]} # 1 + 1 = 2
  - {tick: 1320, toggle: [*a2]} # 3 + 1 = 4
  - {tick: 1440, toggle: [*a4]} # 7 + 1 = 8
  - {tick: 1560, toggle: [*a8, *a4, *b4, *b2, *b1]} # 11 + 6 = 17
  - {tick: 1680, toggle: [*a4, *a2, *b8, *b4, *b2]} # 13 + 8 = 21
  - {tick: 1800, toggle: [*a8, *a1, *b2]} # 4 + 10 = 14
  - {tick: 1920, toggle: [*a8, *a2, *b8, *b1]} # 14 + 3 = 17
  - {tick: 2040, toggle: [*a4, *a2, *b8, *b2, *b1]} # 8 + 8 = 16
  - {tick: 2160, toggle: [*a8, *a4, *a2, *b1]} # 6 + 9 = 15
  - {tick: 2280, toggle: [*a8, *a4, *a1, *b4]} # 11 + 13 = 24
  - {tick: 2400, toggle: [*a8, *b8, *b1]} # 3 + 4 = 7
  - {tick: 2520, toggle: [*a8, *a2, *b8, *b2]} # 9 + 14 = 23
  - {tick: 2640, toggle: [*a4, *b8]} # 13 + 6 = 19
