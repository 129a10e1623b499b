title: Desert
about: Dunes, a mesa, an oasis and a tomb, with oil below. Each seed makes another desert.
look: {style: luminous, sky: dusk}

materials:
  - {name: sandstone, like: stone, hidden: true, color: "#c47a4c", shade: [100, 156], rubble: sand, help: Sand that has set to rock.}
  - {name: redstone, like: sandstone, hidden: true, color: "#a4513c", help: A red layer of rock.}
  - {name: siltstone, like: sandstone, hidden: true, color: "#dca878", help: A pale layer of rock.}
  - {name: masonry, like: sandstone, hidden: true, color: "#ecd29c", help: The blocks of the tomb.}
  - {name: frond, like: leaf, hidden: true, color: "#4fae45", shade: [84, 170], traits: [flammable], rules: [], help: The leaf of a palm.}
  - {name: lantern, like: glass, hidden: true, color: "#ffcf78", glow: 4, help: Gives light.}
  - {name: bone, like: limestone, hidden: true, color: "#f4ecd8", help: Of something very old.}
  - {name: trunk, like: wood, family: organic, hidden: true, help: Living wood. Creatures pass in front of it.}

creatures:
  - {name: vulture, like: bird, help: Circles over the dunes., speed: 34, flocking: 0.1, eats: [remains], breeds: 0,
     legend: {w: "#4a3430", g: "#2c2024", k: "#1c1418", y: "#e8806c"}}

sand:
  ambient: 30
  landscape:
    mirror: true
    warp: 0.4
    tallest: 0.8
    features:
      - {ground: sandstone, size: 0.2, rough: 0.06, profile: [0.72, 0.75, 0.81, [0.76, 0.8], [0.72, 0.8], [0.72, 0.8]]}
      - {ground: sandstone, x: [0, 0.28], size: 0.03, rough: 0.63, profile: [[0.55, 0.7], [0.52, 0.62], [0.1, 0.5], 0.1, 0.1, [0, 0.45], 0.1, [0.1, 0.45], [0.5, 0.56], 0.62, 0.68, 0.78]}
      - {ground: sandstone, chance: 0.6, x: [0.87, 1], size: 0.03, rough: 0.63, profile: [0.78, 0.6, [0.2, 0.5], 0.2, 0.2, 0.55, 0.66]}
      - {fill: empty, in: sandstone, x: [0, 0.5], y: [0, 0.3]}
      - {fill: empty, in: sandstone, chance: 0.5, x: [0, 0.5], y: [0, 0.4]}
      - {fill: empty, in: sandstone, x: [0.5, 1], y: [0, 0.42]}
      - {blobs: empty, in: sandstone, count: [0, 1], x: [0.1, 0.13], y: [0.64, 0.66], size: [0.24, 0.32], stretch: 0.5, rough: 0.1}
      - {strays: empty}
      - {strata: [sandstone, redstone, sandstone, siltstone, redstone], size: [0.012, 0.045], stretch: 30, rough: 0.7}
      - {ground: sand, size: 0.3, rough: 0.06, ridged: true, relief: 0.8,
         profile: [0.66, 0.66, 0.66, 0.655, 0.68, 0.75, [0.78, 0.82], [0.77, 0.82], 0.72, 0.655, [0.63, 0.65], [0.62, 0.65], [0.6, 0.66], [0.58, 0.66], [0.56, 0.66], [0.58, 0.66], [0.6, 0.66]]}
      - {fill: water, x: [0.22, 0.6], y: [0.69, 0.85]}

      - rows:
          - ..........................g..........................
          - .........................ggg.........................
          - ........................ggggg........................
          - .......................mmmmmss.......................
          - ......................mmmmmmsss......................
          - .....................mmmmmmmssss.....................
          - ....................sssssssssrrrr....................
          - ...................mmmmmmmmmmsssss...................
          - ..................mmmmmmmmmmmssssss..................
          - .................mmmmmmmmmmmmmssssss.................
          - ................ssssssssssssssrrrrrrr................
          - ...............mmmmmmmmm___mmmssssssss...............
          - ..............mmmmmmmm_______mmssssssss..............
          - .............mmmmmmmm____o____msssssssss.............
          - ............sssssssss_________srrrrrrrrrr............
          - ...........mmmmmmmmmm____G____mmssssssssss...........
          - ..........mmmmmmmmmmm__GGGGG__mmsssssssssss..........
          - .........mmmmmmmmmmmmmmmmmmmmmmmsssssssssfff.........
          - ........sssssssssssssssssssssssssrrrrrffffrrr........
          - .......mmmmmmmmmmmmpppppppppppppmssffffsssssss.......
          - ......mmmmmmmmmmmmmpppppppppppppffffsssssssssss......
          - .....mmmmmmmmmmmmmmpppppppppppppmmssssssssssssss.....
          - ....ssssssssssssssssssssssssssssssrrrrrrrrrrrrrrr....
          - ...mmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmssssssssssssssss...
          - ..mmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmssssssssssssssss..
          - .mmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmsssssssssssssssss.
          - sssssssssssssssssssssssssssssssssssrrrrrrrrrrrrrrrrrr
        legend: {m: masonry, s: siltstone, r: sandstone, g: brass, o: lantern, G: gold, p: gunpowder, f: fuse, _: empty}
        upon: sand
        x: [0.72, 0.86]
        slope: 6
        sink: 1
        count: 1

      # What lies below.
      - rows:
          - .bbbb.........................
          - bb.bbb....bbbbbbbb............
          - bbbbbbbbbbb.b.b.bbbbb.........
          - b.b..b..b.b.b.b.b..bbbbb......
          - .bbbb...b.b.b.b.b..bb..bbb...b
          - .......b..b.b.b...bb.....bbbb.
          - .........b.b.......b..........
          - ..................bb..........
        legend: {b: bone}
        in: rock
        margin: 1
        y: [0.7, 1]
        count: 1
      - {blobs: oil, in: [sandstone, redstone, siltstone], margin: 3, count: 2, spacing: 0.4, y: [0.85, 0.97], size: [0.05, 0.08], stretch: 3.5, rough: 0.13}
      - {blobs: [water, water, water, spring], in: rock, margin: 3, count: 1, x: [0, 0.3], y: [0.35, 0.8], size: [0.04, 0.05], stretch: 1.7}
      - {patches: empty, in: [sandstone, redstone, siltstone], margin: 5, y: [0.62, 1], size: 0.07, stretch: 2.5, share: 0.07, fade: 0.03}
      - {patches: salt, in: rock, margin: 3, y: [0.7, 1], size: 0.025, stretch: 6, share: 0.01, fade: 0.02}
      - {blobs: ore, in: rock, margin: 3, count: [2, 3], spacing: 0.2, size: [0.015, 0.025], stretch: 1.6, rough: 0.21}

      # What grows.
      - plant:
          material: trunk
          length: [16, 32]
          width: [2.6, 1.6]
          angle: [5, 25]
          droop: -0.035
          shoots:
            - {material: frond, count: 9, angle: [15, 110], length: [13, 16], width: [2.2, 1], droop: 0.12}
            - {material: trunk, count: 2, angle: 140, length: 2, width: 2}
        upon: [sand, sandstone, redstone, siltstone]
        x: [0.24, 0.6]
        y: [0.6, 0.695]
        spacing: 11
      - plant: {material: cactus, length: [7, 18], width: 3.2,
                shoots: {count: [1, 2], from: [0.3, 0.6], angle: 100, length: [9, 12], width: 2.4, droop: -0.33}}
        upon: sand
        x: [0.62, 1]
        spacing: 30
        aux: 255
      - plant: {material: cactus, length: [5, 10], width: 2.4, shoots: {count: 2, from: [0.3, 0.6], angle: 100, length: 6, width: 1.6, droop: -0.45}}
        upon: [sandstone, redstone, siltstone]
        y: [0, 0.5]
        slope: 15
        spacing: 16
        aux: 255
      - {heap: grass, upon: sand, x: [0.24, 0.62], y: [0, 0.685], depth: [1, 3], size: 3}

      # What lives.
      - {creature: fish, in: water, margin: 4, x: [0.25, 0.6], y: [0.69, 0.8], count: 12, spacing: 16}
      - {creature: vulture, margin: 8, y: [0.15, 0.45], count: 8, spacing: 90}
      - {creature: ant, upon: sand, x: [0.7, 1], count: 8, spacing: 45}
      - {creature: worm, in: sand, margin: 3, x: [0.6, 1], count: 6, spacing: 40}
      - {creature: firefly, margin: 3, x: [0.28, 0.56], y: [0.52, 0.66], count: 30, spacing: 16}
