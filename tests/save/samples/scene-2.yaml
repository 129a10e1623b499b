# The samples of version 2 are this scene at tick 40, in the midst of its first explosion.
materials:
  - {name: putty, family: static, explosive: 7, ignition: 310, shrapnel: 3, leaves: gold, toughness: 9, rubble: salt, nutrition: 5}
sand:
  size: [90, 60]
  paint:
    - {rect: [0, 45, 90, 15], material: gravel}
    - {rect: [20, 45, 2, 2], material: putty}
dots:
  count: 6
  pull: 200
  heredity: true
  types: [{name: kite, lift: 1.5, shatters: 400, remains: snow}]
  place:
    - {at: [300, 30], type: kite, static: true, radius: 6, density: 0.5, genes: {speed: 2, sight: 0.5, size: 1}}
events:
  - {tick: 30, paint: [{rect: [20, 44, 1, 1], material: spark}]}
  - {tick: 100, blast: [{at: [70, 46], strength: 9}]}
