title: Island
about: Palms, a wooded hill and a reef, with oil, ore and lava below. Each seed makes another island.
look: {style: luminous, sky: day}

materials:
  - {name: crag, like: stone, hidden: true, color: "#8d8a8c", shade: [96, 160], help: The rock of the island.}
  - {name: shale, like: crag, hidden: true, color: "#6f6b7c", help: A dark layer of rock.}
  - {name: marl, like: crag, hidden: true, color: "#a38b76", help: A brown layer of rock.}
  - {name: magma, like: lava, hidden: true, temperature: 1020, holds: true, conductivity: 0, shade: [64, 160], help: Lava that stays hot until it meets the air.,
     add_rules: {touching: empty, chance: 0.05, becomes: lava}}
  - {name: frond, like: leaf, hidden: true, color: "#4fae45", shade: [84, 170], traits: [flammable], rules: [], help: The leaf of a palm.}
  - {name: kelp, like: plant, hidden: true, color: "#58ac4c", shade: [96, 170], traits: [flammable], rules: [], help: A tough weed of the sea.}
  - {name: sea fan, like: coral, hidden: true, color: "#f2b24c", rules: [], help: A yellow coral.}
  - {name: whitewash, like: brick, hidden: true, color: "#f0ece4", shade: [120, 134], help: Of the lighthouse.}
  - {name: red paint, like: whitewash, hidden: true, color: "#d8423a", help: Of the lighthouse.}
  - {name: beacon, like: glass, hidden: true, color: "#fff0b8", glow: 3, help: Gives light.}
  - {name: crown, like: foliage, hidden: true, color: "#3c9450", traits: [flammable], rules: [], help: Leaves too tough to eat.}
  - {name: trunk, like: wood, family: organic, hidden: true, help: Living wood. Creatures pass in front of it.}

sand:
  landscape:
    mirror: true
    warp: 0.35
    tallest: 0.9
    features:
      - {ground: crag, size: 0.16, rough: 0.07,
         profile: [[0.88, 0.95], [0.88, 0.95], [0.84, 0.92], [0.76, 0.82], 0.67, 0.625, [0.59, 0.6], [0.53, 0.58], [0.48, 0.57], [0.46, 0.56],
                   [0.46, 0.56], [0.5, 0.57], [0.58, 0.6], 0.64, [0.76, 0.84], [0.86, 0.92], [0.88, 0.95]]}
      - {ground: crag, chance: 0.55, x: [0.56, 0.86], size: 0.08, rough: 0.21, ridged: true, profile: [0.7, [0.42, 0.52], [0.28, 0.44], [0.36, 0.5], 0.8]}
      - {ground: crag, chance: 0.5, x: [0, 0.14], size: 0.06, rough: 0.14, profile: [0.95, [0.6, 0.7], [0.56, 0.62], [0.6, 0.7], 0.98]}
      - {strata: [crag, shale, crag, marl, shale], size: [0.02, 0.06], stretch: 14, rough: 1.4}
      - {fill: brine, y: [0.64, 1]}
      - {cover: sand, in: rock, under: [empty, brine], y: [0.59, 1], depth: [0.025, 0.05], fade: 0.01}
      - {cover: soil, in: rock, y: [0, 0.6], depth: [0.035, 0.07], slope: 50}

      # What lies below.
      - {blobs: [basalt, magma, magma, magma, magma], in: rock, margin: 4, count: 1, x: [0.4, 0.7], y: [0.88, 0.94], size: [0.09, 0.13], stretch: 2, rough: 0.1}
      - {strata: magma, in: magma, size: [2, 5], stretch: 4, rough: 2.5, relief: 0.9}
      - {patches: empty, in: rock, margin: 5, y: [0.5, 1], size: 0.11, stretch: 2.2, share: 0.14, fade: 0.03}
      - {blobs: oil, in: rock, margin: 3, count: [1, 2], spacing: 0.3, y: [0.72, 1], size: [0.04, 0.06], stretch: 2.6, rough: 0.13}
      - {blobs: [water, water, water, spring], in: rock, margin: 3, count: 1, y: [0.45, 0.7], size: [0.04, 0.05], stretch: 1.7}
      - {patches: coal, in: rock, margin: 3, y: [0.6, 1], size: 0.035, stretch: 5, share: 0.02, fade: 0.02}
      - {blobs: ore, in: rock, margin: 3, count: [2, 4], spacing: 0.2, y: [0.6, 1], size: [0.015, 0.025], stretch: 1.6, rough: 0.21}
      - {plant: {material: diamond, length: [2, 6], width: [2.5, 1], angle: [0, 30]}, upon: rock, y: [0.68, 1], count: [3, 6], spacing: 6}
      - rows: [.wwwww., wgggggw, wgggggw, wwwwwww]
        legend: {w: wood, g: gold}
        in: [empty, brine]
        upon: sand
        y: [0.55, 0.7]
        slope: 10
        sink: 7
        count: 1

      - rows: [...r..., ..rrr.., .rrrrr., ..ooo.., ..ooo.., rrrrrrr, ..www.., ..www.., ..www.., ..rrr.., ..rrr.., .rrrrr., .wwwww., .wwwww., .wwwww., .rrrrr., .rrrrr., .rrrrr., .wwwww., .wwwww., .wwwww., .wwwww.]
        legend: {r: red paint, w: whitewash, o: beacon}
        upon: [rock, sand]
        x: [0, 0.14]
        y: [0, 0.63]
        sink: 2
        count: 1

      # What grows.
      - plant:
          material: trunk
          length: [16, 30]
          width: [2.6, 1.6]
          angle: [8, 30]
          droop: -0.035
          shoots:
            - {material: frond, count: 9, angle: [15, 110], length: [13, 16], width: [2.2, 1], droop: 0.12}
            - {material: trunk, count: 2, angle: 140, length: 2, width: 2}
        upon: [sand, soil]
        x: [0.16, 1]
        y: [0.575, 0.635]
        spacing: 17
      - plant:
          material: trunk
          length: [9, 20]
          width: [3.4, 2]
          wiggle: 0.12
          droop: -0.05
          shoots:
            - {count: 4, from: [0.6, 1], angle: [25, 65], length: [6, 10], width: [1.6, 1], droop: -0.06,
               shoots: {material: crown, count: 3, angle: [20, 120], length: [1, 4], width: [6, 8]}}
            - {material: crown, count: 3, angle: [0, 40], length: [5, 10], width: [7, 9]}
        upon: soil
        y: [0, 0.565]
        spacing: 21
      - {heap: grass, upon: soil, depth: [1, 3], size: 3}
      - {heap: moss, upon: rock, y: [0, 0.58], depth: [0, 2], size: 8, slope: 60, aux: 255}
      - {plant: {material: plant, length: [3, 5], shoots: {material: petal, length: 1, width: 2}}, upon: grass, spacing: 16, aux: 255}
      - plant: &coral
          material: coral
          length: [2, 5]
          width: 2
          shoots: {count: 3, angle: [10, 75], length: [4, 7], width: [1.6, 1], droop: -0.15, wiggle: 0.2,
                   shoots: {count: 2, from: [0.4, 1], angle: [25, 50], length: [2, 5], droop: -0.2}}
        in: brine
        upon: [sand, rock]
        y: [0.72, 1]
        spacing: 26
        aux: 255
      - {plant: {<<: *coral, material: sea fan}, in: brine, upon: [sand, rock], y: [0.72, 1], spacing: 40}
      - {plant: {material: kelp, length: [5, 20], width: [1.8, 1], wiggle: 0.5, droop: -0.25}, in: brine, upon: sand, y: [0.75, 1], spacing: 7}

      # What lives.
      - {creature: fish, in: brine, margin: 5, count: 50, spacing: 18}
      - {creature: bird, margin: 8, y: [0.15, 0.4], count: 12, spacing: 65}
      - {creature: rabbit, upon: grass, count: 18, spacing: 16}
      - {creature: fox, upon: grass, count: 2, spacing: 150}
      - {creature: ant, upon: sand, y: [0, 0.63], count: 8, spacing: 18}
      - {creature: worm, in: soil, margin: 2, count: 10, spacing: 30}
