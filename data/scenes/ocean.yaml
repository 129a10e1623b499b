title: Ocean
about: A reef, a forest of kelp and a wreck full of gold, under an open sea. Each seed makes another ocean.
look: {style: luminous, sky: day}

materials:
  - {name: crag, like: stone, hidden: true, color: "#77788c", shade: [96, 160], help: The rock of the sea bed.}
  - {name: shale, like: crag, hidden: true, color: "#5a5a74", help: A dark layer of rock.}
  - {name: magma, like: lava, hidden: true, temperature: 1020, holds: true, conductivity: 0, shade: [64, 160], help: Lava that stays hot until it meets the air.,
     add_rules: {touching: empty, chance: 0.05, becomes: lava}}
  - {name: kelp, like: plant, hidden: true, color: "#58ac4c", shade: [96, 170], traits: [flammable], rules: [], help: A tough weed of the sea.}
  - {name: reef, like: coral, hidden: true, shade: [96, 164], rules: [], help: A red coral.}
  - {name: sea fan, like: reef, hidden: true, color: "#f2b24c", help: A yellow coral.}
  - {name: sea plume, like: reef, hidden: true, color: "#c078e8", help: A purple coral.}
  - {name: sea lamp, like: reef, hidden: true, color: "#70f8e0", glow: 1.5, help: Shines in the deep.}
  - {name: canvas, like: wood, hidden: true, color: "#d8d4bc", help: What is left of a sail.}
  - {name: frond, like: leaf, hidden: true, color: "#4fae45", shade: [84, 170], traits: [flammable], rules: [], help: The leaf of a palm.}
  - {name: trunk, like: wood, family: organic, hidden: true, help: Living wood. Creatures pass in front of it.}

creatures:
  - {name: tang, like: fish, help: A fish of the reef., legend: {o: "#ffe23a", r: "#f8f8f0", y: "#e8b820", k: "#1c1420"}}
  - {name: herring, like: fish, help: Swims in great shoals., speed: 34, crowd: 10, legend: {s: "#dcecf8", b: "#78b0d8", k: "#1c1420"},
     frames: [b.bbb. .ssssk, ..bbb. bssssk]}

sand:
  landscape:
    mirror: true
    warp: 0.6
    features:
      - {ground: crag, size: 0.14, rough: 0.13,
         profile: [[0.44, 0.56], [0.48, 0.56], [0.52, 0.64], [0.66, 0.78], [0.78, 0.84], [0.8, 0.85], [0.8, 0.86], [0.72, 0.92], [0.86, 0.95], [0.66, 0.9]]}
      - {ground: crag, chance: 0.6, x: [0, 0.24], size: 0.08, rough: 0.08, profile: [[0.3, 0.5], 0.29, 0.275, 0.32, 0.62]}
      - {ground: crag, chance: 0.7, x: [0.68, 0.88], size: 0.06, rough: 0.28, profile: [0.98, [0.6, 0.8], [0.5, 0.7], [0.6, 0.85], 0.98]}
      - {strata: [crag, shale], size: [0.02, 0.06], stretch: 12, rough: 1.8}
      - {patches: empty, in: rock, x: [0, 0.4], y: [0.55, 0.85], size: 0.16, stretch: 2.4, share: 0.25, fade: 0.05}
      - {strays: empty}
      - {fill: water, y: [0.3, 1]}
      - {cover: sand, in: rock, under: [water, empty], depth: [0.02, 0.045]}

      - {blobs: [basalt, magma, magma, magma, magma], in: rock, margin: 4, count: 1, y: [0.9, 0.97], size: [0.06, 0.09], stretch: 2.2, rough: 0.1}
      - {strata: magma, in: magma, size: [2, 5], stretch: 4, rough: 2.5, relief: 0.9}
      - {blobs: oil, in: rock, margin: 3, count: [1, 2], spacing: 0.3, y: [0.75, 1], size: [0.035, 0.055], stretch: 3, rough: 0.13}
      - {blobs: ore, in: rock, margin: 3, count: [2, 4], spacing: 0.2, size: [0.015, 0.025], stretch: 1.6, rough: 0.21}

      - rows:
          - ...................w.......................
          - ...................w.......................
          - ..............wwwwwwwwwww..................
          - ..............cccccwccccc..................
          - ..............cccccwcc.cc..................
          - ..............cc.ccwc...c..................
          - ..............c...cw.......................
          - ...................w...........w...........
          - ............wwwwwwwwwwwwww.....w...........
          - ............cccccccwcccc.......w...........
          - ............cccc.ccwccc.....wwww...........
          - ............cc....cwcc.........w...........
          - w.w.w.w.....c......wc..........w...........
          - wwwwwwww...........w...........w.........ww
          - wwwwwwww...........w...........w......wwww.
          - .w~w~www...........w...........w..wwwwww...
          - .wwwwwwwwwwwwwwwwwwwwwww..w.wwwwwwwwwww....
          - .wwwwwwwwwwwwwwwwwwwwww.....wwwwwwwwww.....
          - ..wwwppppww~~~~~~~~~~~~.....ww~ww~wwww.....
          - ..wwwppppww~~~~~~~~~~~~~...wwwwwwwwww......
          - ...wwppppww~~ggggg~~~~~~~~wwwwwwwwww.......
          - ...wwwwwwwwggggggggggg~~~wwwwwwwwww........
          - ....wwwwwwwwwwwwwwwwwwwwwwwwwwwwww.........
          - ......wwwwwwwwwwwwwwwwwwwwwwwwww...........
        legend: {w: wood, c: canvas, g: gold, p: gunpowder, "~": water}
        in: water
        upon: sand
        x: [0.4, 0.68]
        y: [0.7, 1]
        slope: 14
        sink: 2
        count: 1

      - plant:
          material: trunk
          length: [16, 26]
          width: [2.6, 1.6]
          angle: [8, 30]
          droop: -0.035
          shoots: {material: frond, count: 9, angle: [15, 110], length: [13, 16], width: [2.2, 1], droop: 0.12}
        upon: sand
        spacing: 14
      - plant: &coral
          material: reef
          length: [2, 7]
          width: 2.6
          shoots: {count: 4, angle: [10, 80], length: [6, 10], width: [2, 1], droop: -0.12, wiggle: 0.2,
                   shoots: {count: 2, from: [0.4, 1], angle: [25, 50], length: [3, 6], droop: -0.2}}
        in: water
        upon: [sand, rock]
        y: [0.4, 0.85]
        spacing: 34
      - {plant: {<<: *coral, material: sea fan}, in: water, upon: [sand, rock], y: [0.4, 0.75], spacing: 36}
      - {plant: {material: sea plume, length: [3, 7], width: 2.4, shoots: {count: 4, from: 0, angle: [30, 80], length: [5, 9], width: 2, droop: -0.3}},
         in: water, upon: [sand, rock], y: [0.36, 0.9], spacing: 34}
      - plant: {material: kelp, length: [14, 60], width: [1.6, 1], wiggle: 0.35, droop: -0.15,
                shoots: {count: 12, from: [0.1, 1], angle: [40, 70], length: [3, 6], width: [1.6, 1], droop: -0.15}}
        in: water
        upon: sand
        x: [0.26, 1]
        y: [0.62, 1]
        spacing: 20
      - {plant: {material: kelp, length: [2, 8], wiggle: 0.5, droop: -0.25}, in: water, upon: sand, y: [0.35, 1], spacing: 5}
      - {plant: {material: sea lamp, length: [2, 6], width: [1, 2.4], wiggle: 0.3}, in: water, upon: [sand, rock], y: [0.8, 1], spacing: 22}

      # What lives.
      - {creature: fish, in: water, margin: 6, y: [0.35, 0.8], count: 50, spacing: 45}
      - {creature: tang, in: water, margin: 6, x: [0, 0.45], y: [0.35, 0.7], count: 30, spacing: 26}
      - {creature: herring, in: water, margin: 6, x: [0.5, 0.8], y: [0.36, 0.52], count: 90, spacing: 11}
      - {creature: bird, margin: 6, y: [0.05, 0.25], count: 12, spacing: 60}
