title: Aquarium
about: Goldfish, tetras and angelfish swim among weed and bubbles, and nibble the flakes that come down.
look: {style: luminous, sky: day}

materials:
  - {name: pane, hidden: true, like: glass, fixed: true, help: The side of the tank.}
  - {name: trim, hidden: true, like: wall, color: "#262a34", help: The frame of the tank.}
  - {name: pebbles, hidden: true, like: wall, color: "#b89a78", shade: [76, 176], help: The bed of the tank.}
  - {name: slate, hidden: true, like: wall, color: "#7c8098", shade: [92, 164], help: A rock to hide behind.}
  - {name: weed, hidden: true, like: plant, color: "#4cc054", shade: [96, 170], traits: [], rules: [], fixed: true, help: Too tough to nibble.}
  - {name: pale weed, hidden: true, like: weed, color: "#b0dc50", help: Too tough to nibble.}
  - {name: red weed, hidden: true, like: weed, color: "#e8606c", help: Too tough to nibble.}
  - {name: bogwood, hidden: true, like: weed, color: "#8a5a38", help: A sunken root.}
  - {name: plaster, hidden: true, like: weed, color: "#d8d0c0", shade: [112, 140], help: Of the castle.}
  - {name: tile, hidden: true, like: plaster, color: "#d8504a", help: Of the castle.}
  - {name: porthole, hidden: true, like: plaster, color: "#ffd878", glow: 1.2, help: Of the castle.}
  - {name: flake, hidden: true, like: sand, color: "#ffb070", density: 1.02, traits: [edible], life: [900, 1200], leaves: water, help: Fish food.}

  # A bubble is a drop that is lighter than water, and turns back into it at the top. So the level never changes.
  - name: bubble
    hidden: true
    like: water
    help: Rises from an air stone.
    color: "#e8f8ff"
    traits: []
    density: 0.9
    glow: 0.1
    refraction: 0
    life: [400, 400]
    leaves: water
    rules: {touching: empty, becomes: water}
  - {name: air stone, hidden: true, like: slate, color: "#58a8d8", rules: {touching: water, side: up, chance: 0.05, other_becomes: bubble}, help: Gives bubbles.}

creatures:
  - name: tetra
    like: fish
    help: Small, quick and never alone.
    speed: 32
    crowd: 9
    legend: {b: {color: "#58f4ff", glow: 0.25}, r: "#ff3c50", w: "#e0ecf4", k: "#141828"}
    frames: [w.bbk .rrww, ..bbk wrrww]
  - name: angelfish
    like: fish
    help: Tall, striped and in no hurry.
    speed: 14
    flocking: 0.2
    crowd: 2
    legend: {w: "#f8f4e0", y: "#ffd848", s: "#30303c", k: "#141420"}
    frames:
      - ..yy..... ...ys.... ...wsw... y.swswy.. ywswswkw. y.swswww. ...wsw... ...ys.... ..yy.....
      - ..yy..... ...ys.... y..wsw... .yswswy.. .wswswkw. .yswswww. y..wsw... ...ys.... ..yy.....

sand:
  size: [225, 150]
  landscape:
    features:
      - {ground: pebbles, size: 0.2, rough: 0.05, profile: [0.8, 0.86, 0.9, 0.9, 0.9, 0.86, 0.82], relief: 0}
      - {ground: slate, x: [0.08, 0.27], size: 0.08, rough: 0.15, profile: [0.9, 0.72, 0.68, 0.76, 0.92]}
      - {ground: slate, x: [0.8, 0.93], size: 0.08, rough: 0.15, profile: [0.9, 0.76, 0.75, 0.88]}
      - {fill: water, y: [0.2, 1]}
      - plant: {material: bogwood, length: 34, width: [5, 2], angle: 30, wiggle: 0.2, droop: -0.05,
                shoots: {count: 3, from: [0.3, 0.9], angle: [35, 60], length: [12, 20], width: [3, 1], wiggle: 0.3}}
        in: water
        upon: pebbles
        x: [0.34, 0.38]
        count: 1
      - plant: &tall {material: weed, length: [45, 82], width: [2, 1], wiggle: 0.3, droop: -0.15,
                      shoots: {count: 16, from: [0.1, 1], angle: [40, 70], length: [4, 8], width: [2, 1], droop: -0.15}}
        in: water
        upon: [pebbles, slate]
        x: [0.03, 0.16]
        spacing: 9
      - {plant: *tall, in: water, upon: [pebbles, slate], x: [0.76, 0.97], spacing: 10}
      - plant: &bush {material: red weed, length: 3, width: 2,
                      shoots: {count: 7, from: 0, angle: [5, 65], length: [12, 22], width: [2.6, 1], droop: 0.03}}
        in: water
        upon: [pebbles, slate]
        x: [0.2, 0.3]
        count: 1
      - {plant: *bush, in: water, upon: pebbles, x: [0.72, 0.76], count: 1}
      - {plant: {<<: *bush, material: pale weed}, in: water, upon: pebbles, x: [0.44, 0.47], count: 1}
      - {plant: {material: pale weed, length: [3, 10], wiggle: 0.5, droop: -0.25}, in: water, upon: pebbles, spacing: 3}
  spawn:
    - {creature: fish, rect: [50, 42, 120, 30], count: 6}
    - {creature: tetra, rect: [60, 60, 60, 25], count: 18}
    - {creature: angelfish, rect: [60, 42, 110, 45], count: 3}
  paint:
    - at: [122, 109]
      legend: {p: plaster, t: tile, o: porthole}
      rows: |
        ...t...................
        ..ttt..................
        ..ttt..................
        .ttttt.............t...
        .ttttt............ttt..
        ttttttt...........ttt..
        .ppppp...........ttttt.
        .ppopp..........ttttttt
        .ppopp...........ppppp.
        .ppppp...........ppopp.
        .ppppp.p.p.p.p.p.ppopp.
        .ppppppppppppppppppppp.
        .ppppppppppppppppppppp.
        .ppopppppppppppppppppp.
        .ppopppppp...ppppppppp.
        .pppppppp.....pppppopp.
        .ppppppp.......ppppopp.
        .ppppppp.......ppppppp.
        .ppppppp.......ppppppp.
        .ppppppp.......ppppppp.
        .ppppppp.......ppppppp.
        .ppppppp.......ppppppp.
        .ppppppp.......ppppppp.
        .ppppppp.......ppppppp.
        .ppppppp.......ppppppp.
        ppppppppp.....ppppppppp
        ppppppppp.....ppppppppp
    - {rect: [66, 112, 4, 16], material: water}
    - {rect: [66, 128, 4, 4], material: air stone}
    - {rect: [148, 112, 4, 19], material: water}
    - {rect: [148, 131, 4, 4], material: air stone}
    - {rect: [0, 18, 2, 132], material: pane}
    - {rect: [223, 18, 2, 132], material: pane}
    - {rect: [0, 16, 4, 3], material: trim}
    - {rect: [221, 16, 4, 3], material: trim}
    - {rect: [0, 145, 225, 5], material: trim}

events:
  - {tick: 300, paint: &feed {rect: [70, 4, 90, 4], material: flake, fill: 0.08}}
  - {tick: 2100, paint: *feed}
  - {tick: 3900, paint: *feed}
  - {tick: 5700, paint: *feed}
  - {tick: 7500, paint: *feed}
