title: Caves
about: A cavern lit by crystals and lava, with a lake, tunnels and an old mine. Each seed makes other caves.
look: {style: luminous, sky: cave}

materials:
  - {name: slate, like: stone, hidden: true, color: "#70748f", shade: [96, 160], help: The rock of the caves.}
  - {name: shale, like: slate, hidden: true, color: "#5c5a76", help: A dark layer of rock.}
  - {name: marl, like: slate, hidden: true, color: "#8a747c", help: A brown layer of rock.}
  - {name: dripstone, like: slate, hidden: true, color: "#b8aaa0", help: What dripping water has left.}
  - {name: magma, like: lava, hidden: true, temperature: 1020, holds: true, conductivity: 0, glow: 0.7, shade: [64, 160], help: Lava that stays hot.}
  - {name: amethyst, like: glass, hidden: true, color: "#b070f8", shade: [84, 176], glow: 1.2, help: A crystal that shines.}
  - {name: beryl, like: amethyst, hidden: true, color: "#48d8f0", help: A crystal that shines.}
  - {name: stalk, like: moss, hidden: true, color: "#d8d0b8", rules: [], help: Of a toadstool.}
  - {name: glowcap, like: stalk, hidden: true, color: "#58f0a8", glow: 1.2, help: A toadstool that shines.}
  - {name: lantern, like: glass, hidden: true, color: "#ffcf78", glow: 5, help: Gives light.}

sand:
  landscape:
    mirror: true
    warp: 0.6
    tallest: 1.3
    features:
      # The cavern lies between a roof and a floor, which has a basin at each end.
      - {fill: slate}
      - {ground: empty, in: slate, size: 0.14, rough: 0.28, profile: [[0.25, 0.5], [0.12, 0.4], [0.08, 0.3], [0.08, 0.34], [0.08, 0.25], [0.08, 0.34], [0.12, 0.35], [0.25, 0.5]]}
      - {ground: slate, size: 0.1, rough: 0.17,
         profile: [[0.3, 0.6], [0.62, 0.72], [0.72, 0.8], [0.72, 0.84], [0.68, 0.76], [0.57, 0.6], [0.52, 0.58], [0.5, 0.6], [0.5, 0.58], [0.52, 0.58],
                   [0.5, 0.6], [0.68, 0.74], [0.7, 0.76], [0.66, 0.74], [0.3, 0.6]]}
      - {patches: empty, y: [0.04, 0.46], size: 0.13, stretch: 2, share: 0.25, fade: 0.06}
      - {patches: slate, in: empty, y: [0, 0.44], size: 0.12, stretch: 1.6, share: 0.25, fade: 0.08}
      - {strays: empty}
      - {strata: [slate, shale, slate, marl, shale], size: [0.02, 0.06], stretch: 12, rough: 1.8}
      - {fill: water, x: [0, 0.5], y: [0.63, 1]}
      - {fill: magma, x: [0.6, 1], y: [0.67, 1]}
      - {strata: magma, in: magma, size: [2, 5], stretch: 4, rough: 2.5, relief: 0.9}
      - {coat: basalt, in: rock, under: magma, depth: [2, 5]}
      - {cover: sand, in: rock, under: water, depth: [0.015, 0.03]}
      - {cover: soil, in: rock, x: [0.38, 0.68], y: [0.4, 0.61], depth: [0.04, 0.07], fade: 0.02, slope: 45}

      # Grottoes and tunnels, and what the rock holds.
      - {blobs: [dripstone, amethyst, amethyst, empty, empty], in: rock, margin: 3, count: 1, y: [0.7, 1], size: [0.08, 0.1], stretch: 1.2}
      - {blobs: oil, in: rock, margin: 4, count: 1, y: [0.7, 1], size: [0.045, 0.06], stretch: 2.6, rough: 0.13}
      - {blobs: [water, water, water, spring], in: rock, margin: 4, count: 1, y: [0, 0.3], size: [0.05, 0.06], stretch: 1.8}
      - {patches: empty, in: [slate, shale, marl], margin: 4, y: [0.6, 1], size: 0.13, stretch: 2.2, share: 0.37, fade: 0.03}
      - {strays: empty}
      - {patches: coal, in: rock, margin: 3, size: 0.035, stretch: 4, share: 0.02}
      - {blobs: ore, in: rock, margin: 3, count: [3, 5], spacing: 0.2, size: [0.015, 0.03], stretch: 1.6, rough: 0.21}
      - {blobs: gold, in: rock, margin: 3, count: [3, 5], spacing: 0.2, y: [0.6, 1], size: [0.008, 0.015], stretch: 2, rough: 0.21}

      - rows:
          - wwwwwwwwwwwwwwwwwwwww
          - wwwwwwwwwwwwwwwwwwwww
          - .www______w______www.
          - .ww_______o_______ww.
          - .ww_______o_______ww.
          - .ww_______________ww.
          - .ww_______________ww.
          - .ww__________wwww_ww.
          - .ww_dd_______wggw_ww.
          - .ww_dd_dd____wggw_ww.
          - .ww_dd_dd____wggw_ww.
          - .wwwwwwwwwwwwwwwwwww.
          - .ww...............ww.
        legend: {w: wood, o: lantern, g: gunpowder, d: dynamite, _: empty}
        upon: [soil, rock]
        x: [0.36, 0.6]
        y: [0.4, 0.62]
        slope: 20
        sink: 1
        count: 1

      - {plant: {material: dripstone, length: [4, 26], width: [7, 0.5]}, upon: [slate, shale, marl], hangs: true, y: [0, 0.42], spacing: 15}
      - {plant: {material: dripstone, length: [2, 7], width: [3, 0.5]}, upon: [slate, shale, marl], hangs: true, spacing: 11}
      - {plant: {material: dripstone, length: [3, 14], width: [6, 1]}, upon: [slate, shale, marl], y: [0.3, 0.66], slope: 50, spacing: 20}
      - plant: &crystal {material: amethyst, length: [4, 11], width: [3.5, 1], angle: [0, 15],
                         shoots: {count: 3, from: 0, angle: [25, 65], length: [5, 8], width: [3, 1]}}
        upon: [slate, shale, marl]
        spacing: 60
      - {plant: {<<: *crystal, material: beryl}, upon: [slate, shale, marl], hangs: true, spacing: 60}
      - {plant: {<<: *crystal, material: beryl}, in: water, upon: sand, y: [0.68, 1], spacing: 45}
      - plant: {material: stalk, length: [3, 14], width: [2.4, 1.6], angle: [0, 20], droop: -0.08,
                shoots: {material: glowcap, count: 2, angle: 88, length: 6, width: [4.5, 2], droop: 0.1}}
        upon: soil
        spacing: 15
      - {plant: {material: vine, length: [6, 34], wiggle: 0.3, droop: 0.3}, upon: [slate, shale, marl], hangs: true, x: [0.05, 0.55], y: [0, 0.45], spacing: 8, aux: 255}
      - {heap: moss, upon: [soil, slate, shale, marl], x: [0, 0.66], depth: [0, 3], size: 6, slope: 60, aux: 255}

      # What lives.
      - {creature: fish, in: water, margin: 4, y: [0.6, 1], count: 24, spacing: 15}
      - {creature: firefly, margin: 4, x: [0.1, 0.6], y: [0.3, 0.6], count: 80, spacing: 17}
      - {creature: worm, in: soil, margin: 2, count: 8, spacing: 25}
      - {creature: ant, upon: [soil, moss], x: [0.3, 0.6], y: [0.4, 0.62], count: 8, spacing: 20}
