title: Terrarium
about: A sealed world. A warm pond gives mist, the rain feeds the meadows, the meadows rabbits, and the rabbits a fox.
look: {style: luminous, sky: cave}

# Each drop is always one cell of water, mist, dew or the like, so the world can neither flood nor dry out.
materials:
  - {name: water, holds: true, conductivity: 0}
  - {name: earth, hidden: true, group: scenery, family: static, fixed: true, color: "#46322b", shade: [108, 144], holds: true, conductivity: 0, help: Packed ground.}
  - {name: slate, hidden: true, like: earth, color: "#343a52", help: Bedrock.}
  - {name: crystal, hidden: true, like: earth, color: "#8f6bff", shade: [100, 160], glow: 0.9, help: Glows in the rock.}
  - name: hot spring
    hidden: true
    help: Turns the water over it to mist.
    like: earth
    color: "#ff7a38"
    shade: [70, 150]
    glow: 0.8
    rules: [{touching: water, side: up, chance: 0.035, other_becomes: mist}]
  - name: mist
    hidden: true
    help: Rises, and gathers in clouds.
    group: scenery
    family: gas
    color: ["#b8c6da", "#7f8db0", "#66749c", "#56648f"]
    shade: [120, 136]
    density: 0.02
    spread: 5
    holds: true
    conductivity: 0
    life: [400, 1200]
    leaves: water

  # Rain sinks through the turf and the earth, and comes out below. Damp turf bears one shoot, and is dry again.
  - name: turf
    hidden: true
    help: Dry ground.
    like: earth
    color: "#5d5c30"
    traits: [footing]
    rules:
      - {touching: water, side: up, chance: 0.1, becomes: soaked turf, other_becomes: empty}
      - {touching: dewy grass, side: up, becomes: soaked turf, other_becomes: grass}
  - name: damp turf
    hidden: true
    help: Ground that can feed a plant.
    like: earth
    color: "#357a3a"
    traits: [footing]
    rules:
      - {touching: water, side: up, chance: 0.1, becomes: soaked turf, other_becomes: empty}
      - {touching: dewy grass, side: up, becomes: soaked turf, other_becomes: grass}
      - {touching: empty, side: up, chance: 0.01, becomes: turf, other_becomes: shoot, add_aux: 6}
      - {touching: empty, side: up, chance: 0.0015, becomes: turf, other_becomes: bud}
  - name: soaked turf
    hidden: true
    help: Ground that passes water on.
    like: damp turf
    rules: [{touching: earth, side: down, becomes: damp turf, other_becomes: seep}]
  - name: seep
    hidden: true
    help: Water on its way through the ground.
    like: earth
    color: "#38506e"
    rules:
      - {touching: earth, side: down, chance: 0.5, swap: true}
      - {touching: empty, side: down, becomes: earth, other_becomes: water}
      - {touching: empty, side: sideways, becomes: earth, other_becomes: water}
      - {touching: earth, side: sideways, chance: 0.02, swap: true}

  - name: grass
    color: "#4fb548"
    rules:
      - {touching: water, side: up, chance: 0.5, becomes: dewy grass, other_becomes: empty}
      - &wilt {touching: empty, side: down, chance: 0.2, becomes: empty}
  - name: dewy grass
    help: Carries a drop down to its roots.
    color: "#7fe0b8"
    traits: []
    life: [200, 200]
    leaves: water
    rules:
      - {touching: grass, side: down, becomes: grass, other_becomes: dewy grass}
      - {touching: empty, side: down, becomes: water}
  - name: shoot
    hidden: true
    help: A stem that will flower.
    like: grass
    color: "#a6e06a"
    life: [30, 30]
    leaves: grass
    rules: [{touching: empty, side: up, aux: [0, 11], chance: 0.05, becomes: grass, other_becomes: shoot, add_aux: 1}]
  - name: bud
    hidden: true
    help: The start of a flower.
    like: shoot
    rules:
      - {touching: empty, side: up, aux: [0, 11], chance: 0.3, becomes: grass, other_becomes: bud, add_aux: 1}
      - {aux: [8, 12], chance: 0.2, becomes: flower}
  - {name: flower, glow: 1, rules: [{touching: empty, side: [up, sideways], chance: 0.1, other_becomes: petal}, *wilt]}
  - {name: petal, glow: 0.7, rules: [{crowd: {of: blossom, count: [0, 0]}, chance: 0.1, becomes: empty}]}

  - {name: bark, hidden: true, like: earth, family: organic, color: "#6a4630", shade: [104, 146], help: The wood of a tree.}
  - {name: creeper, hidden: true, like: bark, color: "#25805c", shade: [90, 160], help: Hangs from a ledge.}
  - {name: toadstool, hidden: true, like: bark, color: "#4fe0d0", glow: 0.9, help: Glows in the shade.}
  - name: crown
    hidden: true
    help: The leaves of a tree.
    like: bark
    color: "#1f6b4a"
    shade: [88, 164]
    rules: [{touching: water, side: up, chance: 0.2, becomes: wet crown, other_becomes: empty}]
  - name: wet crown # a drop on its way through, which may leave a berry
    hidden: true
    help: Leaves that a drop is passing through.
    like: crown
    color: "#35a070"
    rules:
      - {touching: crown, side: down, chance: 0.7, swap: true}
      - {touching: empty, side: down, chance: 0.3, becomes: crown, other_becomes: water}
      - {touching: crown, side: sideways, chance: 0.1, swap: true}
      - {touching: empty, chance: 0.012, other_becomes: berry}
  - {name: berry, hidden: true, like: bark, color: "#ff8fb8", glow: 0.8, life: [600, 1200], help: Glows among the leaves.}

  # The dead rot to soil, which the meadow takes back as flowers.
  - {name: remains, life: [300, 600]}
  - {name: soil, life: [300, 600], rules: [{touching: footing, side: down, chance: 0.01, becomes: bud}]}

sand:
  size: [192, 108]
  jets: false
  spawn:
    - {creature: rabbit, rect: [6, 36, 44, 4], count: 3}
    - {creature: rabbit, rect: [140, 42, 44, 4], count: 3}
    - {creature: rabbit, rect: [24, 74, 26, 4], count: 3}
    - {creature: rabbit, rect: [142, 74, 26, 4], count: 3}
    - {creature: fox, at: [10, 72]}
    - {creature: fish, rect: [84, 94, 24, 5], count: 3}
    - {creature: firefly, rect: [60, 25, 72, 50], count: 10}
  paint:
    # The lid is two shallow domes, so the mist gathers in a cloud over each meadow.
    - {rect: [0, 0, 192, 14], material: slate}
    - {circle: [32, 201, 200], material: empty}
    - {circle: [160, 201, 200], material: empty}
    - {rect: [0, 0, 192, 4], <<: &mist {material: mist, only_empty: true}}

    # The valley: two slopes, each over a brook that runs to the pond, and a beach of bare rock.
    - {line: [-10, 99, 54, 108], radius: 20, material: turf}
    - {line: [202, 99, 138, 108], radius: 20, material: turf}
    - {line: [-10, 100, 54, 109], radius: 20, material: earth}
    - {line: [202, 100, 138, 109], radius: 20, material: earth}
    - {line: [-10, 103, 54, 112], radius: 20, material: empty}
    - {line: [202, 103, 138, 112], radius: 20, material: empty}
    - {rect: [57, 80, 79, 28], material: empty}
    - {rect: [0, 76, 2, 10], material: empty} # lets air into the brook, whose mouth is under water
    - {rect: [190, 76, 2, 10], material: empty}
    - {line: [-10, 105, 96, 120], radius: 20, material: slate}
    - {line: [202, 105, 96, 120], radius: 20, material: slate}
    - {line: [57, 89, 68, 91], radius: 1, material: slate}
    - {line: [135, 89, 124, 91], radius: 1, material: slate}
    - {circle: [96, 78, 27], material: empty}
    - {at: [22, 100], rows: &seam [...cc..c., .cccc.ccc, cc.c...c.], legend: {c: crystal}}
    - {at: [158, 102], rows: *seam, legend: {c: crystal}}
    - {rect: [88, 104, 17, 2], material: hot spring}
    - {rect: [40, 89, 112, 19], material: water, only_empty: true}

    # Two ledges, out of the fox's reach. Their streams fall to the valley, and so does a rabbit now and then.
    - {line: [-6, 53, 22, 53], radius: 6, material: earth}
    - {line: [-6, 46, 58, 52], radius: 3, material: turf}
    - {line: [-6, 47, 58, 53], radius: 3, material: earth}
    - {line: [30, 55, 61, 58], radius: 2, material: slate}
    - {line: [27, 52, 66, 55], radius: 1, material: empty}
    - {line: [198, 58, 170, 58], radius: 6, material: earth}
    - {line: [198, 51, 134, 57], radius: 3, material: turf}
    - {line: [198, 52, 134, 58], radius: 3, material: earth}
    - {line: [162, 60, 131, 63], radius: 2, material: slate}
    - {line: [165, 57, 126, 60], radius: 1, material: empty}
    - {line: [60, 50, 61, 48], material: slate}
    - {line: [132, 55, 131, 54], material: slate}
    - at: [33, 58]
      rows: &crystals [ccc.cc.c, ccc.cc.c, .cc.c..., .c..c..., .c......]
      legend: {c: crystal}
    - {at: [151, 63], rows: *crystals, legend: {c: crystal}}
    - at: [46, 59]
      rows: &creepers [cccc.ccccc.cc, c.cc..c.cc..c, c..c..c..c..c, c..c..c..c..., ...c..c..c..., ...c.....c..., .........c...]
      legend: {c: creeper}
      only_empty: true
    - {at: [134, 64], rows: *creepers, legend: {c: creeper}, only_empty: true}
    - at: [5, 75]
      rows: &toadstools [.ttt....., ttttt...., ..b...ttt, ..b....b., ..b....b., ..b....b., .......b., .......b.]
      legend: &fungi {t: toadstool, b: bark}
      only_empty: true
    - {at: [178, 76], rows: *toadstools, legend: *fungi, only_empty: true}

    # Trees.
    - {circle: [18, 24, 8], material: crown}
    - {circle: [10, 28, 5], material: crown}
    - {circle: [27, 28, 6], material: crown}
    - {line: [17, 46, 18, 30], radius: 1, <<: &trunk {material: bark, only_empty: true}}
    - {circle: [172, 27, 9], material: crown}
    - {circle: [162, 32, 6], material: crown}
    - {circle: [182, 32, 6], material: crown}
    - {line: [173, 51, 172, 34], radius: 1, <<: *trunk}

    # The cycle is under way.
    - {rect: [86, 12, 21, 76], fill: 0.05, <<: *mist}
    - {rect: [0, 8, 64, 70], <<: &rain {material: water, fill: 0.014, only_empty: true}}
    - {rect: [128, 8, 64, 70], <<: *rain}
    - {line: [0, 43, 58, 48], <<: &sown {material: grass, only_empty: true}}
    - {line: [191, 48, 134, 53], <<: *sown}
    - {line: [0, 80, 56, 87], <<: *sown}
    - {line: [191, 80, 136, 87], <<: *sown}
    - at: [3, 35]
      rows: &tuft [..f......., ..g......., ..g......., ..g...g..., g.g...g..., g.g.g.g..g, gggggggg.g, gggggggggg, gggggggggg, gggggggggg]
      <<: &grown {legend: {g: grass, f: flower}, only_empty: true}
    - {at: [22, 37], rows: *tuft, <<: *grown}
    - {at: [36, 39], rows: *tuft, <<: *grown}
    - {at: [47, 40], rows: *tuft, <<: *grown}
    - {at: [137, 45], rows: *tuft, <<: *grown}
    - {at: [151, 43], rows: *tuft, <<: *grown}
    - {at: [179, 41], rows: *tuft, <<: *grown}
    - {at: [17, 74], rows: *tuft, <<: *grown}
    - {at: [30, 76], rows: *tuft, <<: *grown}
    - {at: [43, 78], rows: *tuft, <<: *grown}
    - {at: [140, 78], rows: *tuft, <<: *grown}
    - {at: [153, 76], rows: *tuft, <<: *grown}
    - {at: [166, 74], rows: *tuft, <<: *grown}
