title: Glacier
about: Ice runs from snowy peaks into a cold sea, and keeps what it has caught. Each seed makes another glacier.
look: {style: luminous, sky: day}

materials:
  - {name: crag, like: stone, hidden: true, color: "#7e879c", shade: [96, 160], help: The rock of the mountain.}
  - {name: shale, like: crag, hidden: true, color: "#666c86", help: A dark layer of rock.}
  - {name: blue ice, like: ice, hidden: true, color: "#74b8ea", shade: [108, 150], help: Old ice from deep in the glacier.}
  - {name: firn, like: ice, hidden: true, color: "#e4f0fa", shade: [112, 136], traits: [solid, frozen], help: Snow that is packed hard.}
  - {name: needles, like: foliage, hidden: true, color: "#2a6650", traits: [flammable], rules: [], help: Of a fir.}
  - {name: rime, like: firn, family: organic, hidden: true, help: Frost on the trees.}
  - {name: kelp, like: plant, hidden: true, color: "#58ac4c", shade: [96, 170], traits: [flammable], rules: [], help: A tough weed of the sea.}
  - {name: fur, like: meat, hidden: true, color: "#6e4630", rules: [], help: Of a mammoth.}
  - {name: ivory, like: limestone, hidden: true, color: "#f8f0d8", help: Of a mammoth.}
  - {name: window, like: glass, hidden: true, color: "#ffcf78", glow: 2, help: Someone is at home.}
  - {name: trunk, like: wood, family: organic, hidden: true, help: Living wood. Creatures pass in front of it.}

creatures:
  - {name: hare, like: rabbit, help: Lives on what it finds under the snow., starves: false, eats: [], hunger: 0, breeds: 120, crowd: 2,
     legend: {f: "#c8b8a4", d: "#8a7a6a", t: "#ffffff", p: "#3a3238", k: "#2a2024"}}
  - {name: cod, like: fish, help: A fish of cold seas., legend: {o: "#c4d4e0", r: "#7890a8", y: "#f4f8fc", k: "#1c1420"}}

sand:
  ambient: -4
  landscape:
    mirror: true
    warp: 0.55
    tallest: 1
    features:
      - {ground: crag, size: 0.12, rough: 0.32, ridged: true,
         profile: [[0.24, 0.52], [0.18, 0.44], [0.34, 0.54], [0.56, 0.66], [0.7, 0.78], [0.78, 0.84], [0.84, 0.88], [0.88, 0.94], [0.88, 0.94], [0.82, 0.94]]}
      - {ground: crag, chance: 0.4, x: [0.86, 1], size: 0.08, rough: 0.28, ridged: true, profile: [1, [0.6, 0.7], [0.4, 0.55]]}
      - {strata: [crag, shale], size: [0.02, 0.06], stretch: 12, rough: 2.1}
      - {ground: ice, x: [0.14, 0.72], size: 0.06, rough: 0.1,
         profile: [[0.42, 0.5], [0.44, 0.5], [0.47, 0.51], [0.48, 0.53], [0.49, 0.54], [0.5, 0.55], [0.5, 0.56], [0.5, 0.57], [0.5, 0.58], [0.52, 0.62], [0.6, 0.8], 1]}
      - {blobs: ice, count: [1, 2], margin: 3, spacing: 0.2, x: [0.74, 0.96], y: [0.7, 0.72], size: [0.1, 0.2], stretch: 0.9, rough: 0.17}
      - {blobs: ice, count: [2, 4], margin: 2, spacing: 0.12, x: [0.68, 1], y: [0.68, 0.68], size: [0.02, 0.03], stretch: 3.5, rough: 0.1}
      - {strata: [ice, blue ice, blue ice], in: ice, size: [0.015, 0.04], stretch: 14, rough: 1.4}
      - {fill: brine, x: [0.55, 1], y: [0.68, 1]}
      - {cover: gravel, in: rock, under: brine, depth: [0.01, 0.03]}

      # What the ice and the rock hold.
      - rows:
          - .......ffff...........
          - ......ffffffffff......
          - .....fffffffffffffff..
          - .....f.ffffffffffffff.
          - i....ffffffffffffffff.
          - i...fifffffffffffffff.
          - ii.iifffffffffffffffff
          - .iiif..ffffffffffffff.
          - ...ff...fffffffffffff.
          - ...ff...fff.....ffff..
          - ....ff..fff......fff..
          - ........fff......fff..
        legend: {f: fur, i: ivory}
        in: frozen
        margin: 1
        x: [0.3, 0.66]
        count: 1
      - {patches: empty, in: frozen, margin: 4, x: [0.2, 0.68], size: 0.11, stretch: 2, share: 0.19, fade: 0.02}
      - {patches: empty, in: rock, margin: 6, y: [0.5, 1], size: 0.09, stretch: 2, share: 0.09, fade: 0.03}
      - {blobs: oil, in: rock, margin: 3, count: 1, y: [0.8, 1], size: [0.05, 0.07], stretch: 2.6, rough: 0.13}
      - {patches: coal, in: rock, margin: 3, y: [0.55, 1], size: 0.035, stretch: 5, share: 0.02, fade: 0.02}
      - {blobs: gold, in: rock, margin: 3, count: [2, 4], spacing: 0.2, size: [0.008, 0.018], stretch: 2, rough: 0.21}
      - {plant: {material: diamond, length: [2, 6], width: [2.5, 1], angle: [0, 30]}, upon: rock, y: [0.65, 1], count: [3, 6], spacing: 6}

      - {cover: firn, in: [rock, frozen], y: [0, 0.42], depth: [0.02, 0.07], size: 0.04, fade: 0.06}
      - {cover: firn, in: frozen, y: [0, 0.69], depth: [2, 4]}
      - {plant: {material: ice, length: [1, 5], width: [3, 0.5]}, upon: frozen, hangs: true, spacing: 6}
      - rows:
          - ............bb.....
          - .......sssssbb.....
          - .....ssswwwsss.....
          - ...ssswwwwwwwsss...
          - .ssswwwwwwwwwwwsss.
          - sswwwwwwwwwwwwwwwss
          - ..wwwwwwwwwwwwwww..
          - ..wwooowwwwdddwww..
          - ..wwooowwwwdddwww..
          - ..wwwwwwwwwdddwww..
          - ..wwwwwwwwwdddwww..
          - ..bbbbbbbbbbbbbbb..
        legend: {w: wood, s: firn, o: window, b: brick, d: dynamite}
        upon: [firn, rock]
        x: [0.15, 0.5]
        y: [0.35, 0.56]
        slope: 20
        count: 1
      - plant:
          material: trunk
          length: [10, 24]
          width: [2, 1]
          shoots: {material: needles, count: 26, from: [0.22, 1], angle: [108, 116], length: 9, width: [2.2, 1], shrink: 0.85}
        upon: [firn, rock]
        x: [0.05, 0.45]
        y: [0.36, 0.55]
        slope: 55
        spacing: 11
      - {heap: snow, upon: [firn, rock], y: [0, 0.6], depth: [1, 4], size: 0.08}
      - {heap: rime, upon: needles, depth: [0, 1.4], size: 3}
      - {plant: {material: kelp, length: [5, 22], width: [1.8, 1], wiggle: 0.5, droop: -0.25}, in: brine, upon: gravel, spacing: 7}

      # What lives.
      - {creature: hare, upon: [snow, firn], x: [0.1, 0.55], y: [0.38, 0.58], count: 10, spacing: 24}
      - {creature: cod, in: brine, margin: 5, count: 40, spacing: 20}
      - {creature: bird, margin: 8, y: [0.15, 0.45], count: 12, spacing: 65}
