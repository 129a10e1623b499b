# A small scene with most of the keys, for the scene fuzzer to start from.
silt: 1
seed: 7
materials:
  - &wax {name: wax, like: stone, color: "#e8dcb0", life: [2, 9], heat: [{above: 60, becomes: oil, latent: 40}]}
  - {name: fume, family: gas, capacity: 0.5, expansion: 20}
  - {<<: *wax, name: tar, rules: [{touching: liquid, side: up, chance: 0.5, swap: true, crowd: {of: wax, count: [0, 3]}}]}
creatures: [{name: mite, like: ant, legend: {x: {color: "#ffffff", glow: 1}}, frames: [xr, rx], eats: [fish, wax], breeds: 0.1}]
signs: {at: [4, 2], text: Mind the lava}
goal: {text: Keep it wet., win: {text: Water, cells: water, at_most: 0}, allow: {paint: {material: sand, cells: 20}}}
look: {style: luminous, legend: true, sky: dusk}
sand:
  size: [20, 12]
  edges: open
  air_density: 0.2
  atmosphere: 50
  fields: {rect: [0, 0, 20, 6], kind: wind, strength: 150, direction: [1, 0]}
  probes: {pot: [3, 3]}
  spawn: [{creature: mite, at: [2, 0]}, {creature: fish, rect: [2, 8, 9, 2], count: 2}, {creature: rabbit, at: [9, 2]}]
  paint:
    - {rect: [0, 6, 20, 6], material: water}
    - {circle: [9, 3, 2], material: tar, fill: 0.5, dye: "#ff0000"}
    - {line: [0, 0, 9, 4], radius: 1, material: wax, temperature: 400}
    - {rows: ["s.s", "###"], at: [1, 1], legend: {s: sand, "#": lava}}
    - {rect: [12, 1, 6, 2], material: glass, body: raft, velocity: [20, 200], spin: 2}
    - {circle: [4, 8, 2], material: wax, body: wheel}
    - {rect: [0, 0, 3, 3], body: true}
  collapse: true
  bodies: {friction: 0.4, bounce: 0.5}
  joints:
    - {hinge: [4, 8], body: wheel, motor: 3, strength: 5}
    - {slider: [14, 1], body: raft, direction: [0, 1], range: [-2, 9]}
    - {spring: [13, 1, 4, 7], body: raft, to: wheel, length: 6, frequency: 2, damping: 0.3}
dots:
  count: 4
  preset: micro
  types: [{name: mote, like: social, sight: 2}]
  place: [{at: [40, 20], velocity: [20, 0], mass: 5, radius: 3, type: mote, charge: 1, moment: 1, count: 3, scatter: [1, 9], orbit: 50}]
  fields: [{circle: [40, 20, 15], kind: vortex, strength: 40}]
events:
  - {tick: 1, paint: [{circle: [5, 2, 1], material: fire}], set: {dots.merge: true}, remove: [1]}
  - {tick: 2, remove_fields: 0, fields: {layer: sand, circle: [9, 3, 4], kind: drag, strength: 2}}
  - {tick: 3, paint: {body: wheel, spin: -4}, joints: [{rope: [4, 8, 4, 0], body: wheel, length: 9}]}
