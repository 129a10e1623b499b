title: Space
about: Asteroids of rock, ice and ore, where nothing falls. Each seed makes another belt.
look: {style: luminous, sky: space}

materials:
  - {name: regolith, like: stone, hidden: true, color: "#8c8894", shade: [56, 176], help: The rock of an asteroid.}
  - {name: red rock, like: regolith, hidden: true, color: "#b06c50", help: The rock of an asteroid.}
  - {name: crater, like: regolith, hidden: true, color: "#5c5868", shade: [96, 150], help: Where something struck.}
  - {name: comet ice, like: ice, hidden: true, shade: [72, 160], help: The ice of a comet.}
  - {name: magma, like: lava, hidden: true, temperature: 1020, holds: true, conductivity: 0, shade: [64, 160], help: Lava that stays hot until it is let out.,
     add_rules: {touching: empty, chance: 0.05, becomes: lava}}
  - {name: amethyst, like: glass, hidden: true, color: "#b070f8", shade: [84, 176], glow: 1.2, help: A crystal that shines.}
  - {name: beryl, like: amethyst, hidden: true, color: "#48d8f0", help: A crystal that shines.}
  - {name: beacon, like: glass, hidden: true, color: "#ffe0a0", glow: 3, help: Gives light.}

sand:
  gravity: 0
  ambient: -4
  landscape:
    mirror: true
    warp: 0.5
    features:
      - {blobs: [red rock, red rock, red rock, basalt, magma, magma, magma], count: 1, x: [0.2, 0.32], y: [0.3, 0.78], size: [0.28, 0.46], rough: 0.03, relief: 0.85}
      - {strata: magma, in: magma, size: [2, 5], stretch: 4, rough: 2.5, relief: 0.9}
      - rows:
          - ............ggggggggg............
          - .........gggg_______gggg.........
          - .......ggg______o______ggg.......
          - ......gg_________________gg......
          - .....gg___________________gg.....
          - ....gg______fff____________gg....
          - ...gg_____fffffff___________gg...
          - ...g_____fffffffff___________g...
          - ..gg_____fffffffff___________gg..
          - ..g_______fffwfff_____________g..
          - ..g__________w_________p______g..
          - ..g__________w______p__l______g..
          - ..g__l_l_____w______l__l__l___g..
          - ..glllllllllllllllllllllllllllg..
          - ssssssssssssssssssssssssssssssss.
          - .osssssssssssssssssssssssssssso..
          - .....ssssssssssssssssssssss......
          - ..............s..s...............
          - bbbbbbbbbbb...s..s...bbbbbbbbbbb.
          - bbbbbbbbbbbssssssssssbbbbbbbbbbb.
          - bbbbbbbbbbb..........bbbbbbbbbbb.
        legend: {g: glass, s: steel, o: beacon, f: foliage, w: wood, l: moss, p: petal, b: solar cell, _: empty}
        margin: 4
        x: [0.45, 0.9]
        y: [0.18, 0.4]
        aux: 255
        count: 1
      - {blobs: [comet ice, comet ice, brine, brine, brine, brine], margin: 10, count: 1, x: [0.55, 0.88], y: [0.58, 0.82], size: [0.24, 0.3], stretch: 1.15, rough: 0.03, relief: 0.85}
      - {blobs: regolith, margin: 0.06, count: [2, 4], spacing: 0.35, size: [0.11, 0.17], stretch: 1.3, rough: 0.08, relief: 0.85}
      - {blobs: regolith, margin: 0.05, count: [4, 7], spacing: 0.2, size: [0.04, 0.07], stretch: 1.2, rough: 0.1, relief: 0.85}
      - {blobs: [red rock], margin: 0.03, count: [8, 14], spacing: 0.12, size: [0.012, 0.03], rough: 0.1, relief: 0.85}
      - {blobs: crater, in: [regolith, red rock], margin: 1.5, spacing: 0.055, size: [0.012, 0.035]}
      - {blobs: gold, in: regolith, margin: 3, count: [2, 3], spacing: 0.2, size: [0.015, 0.025], rough: 0.21}
      - {blobs: ore, in: [regolith, red rock], margin: 3, count: [2, 3], spacing: 0.2, size: [0.015, 0.025], rough: 0.21}
      - {blobs: uranium, in: [regolith, red rock], margin: 2, count: 1, size: 0.025, rough: 0.14}
      - plant: &crystal {material: amethyst, length: [4, 10], width: [3.5, 1], angle: [0, 15],
                         shoots: {count: 3, from: 0, angle: [25, 65], length: [5, 8], width: [3, 1]}}
        upon: regolith
        slope: 25
        count: [2, 3]
        spacing: 40
      - {plant: {<<: *crystal, material: beryl}, upon: [regolith, comet ice], hangs: true, count: [2, 3], spacing: 40}

      # What lives.
      - {creature: firefly, upon: moss, count: [3, 4], spacing: 4}
      - {creature: fish, in: brine, margin: 4, count: [3, 4], spacing: 6}
