# The samples of version 3 are this scene at tick 40: a wave is breaking round a block, and grit is in the air. On the right,
# a stove in a sealed box has raised its pressure and is melting tallow, and a wind blows mist above it.
# Between the two, a motor turns an arm, and a crate is about to fall asleep. At the top left, a laser has been switched on.
# The arm is dyed, under a sign, and a person is falling on the far right.
#   silt run scene-3.yaml --ticks 40 --save save-3.silt --record recording-3.silt --cells cells-3.csv
signs: {at: [100, 10], text: Keep clear}
materials:
  - {name: grit, family: powder, density: 2, repose: 50}
  - {name: stove, family: static, temperature: 300, holds: true, conductivity: 1}
  - {name: tallow, family: static, capacity: 2, conductivity: 0.5, heat: {above: 40, becomes: dripping, latent: 1500}}
  - {name: dripping, family: static}
  - {name: mist, family: gas, density: 0.15, expansion: 4}
sand:
  size: [192, 60]
  paint:
    - {rect: [0, 30, 24, 30], material: water}
    - {rect: [34, 48, 6, 6], material: wall}
    - {rect: [90, 0, 2, 60], material: wall}
    - {rect: [160, 44, 16, 16], material: wall}
    - {rect: [162, 46, 12, 12], material: empty}
    - {rect: [162, 57, 12, 1], material: wall}
    - {rect: [168, 56, 1, 1], material: tallow}
    - {rect: [136, 14, 3, 3], material: mist}
    - {rect: [100, 22, 21, 3], material: iron, body: arm, dye: "#ff0000"}
    - {rect: [104, 52, 8, 8], material: wood, body: crate}
    - {rect: [2, 0, 1, 1], material: battery}
    - {rect: [2, 1, 1, 1], material: switch}
    - {rect: [2, 2, 1, 1], material: laser, facing: right}
    - {rect: [2, 3, 1, 1], material: ground}
  spawn: {creature: person, at: [180, 30]}
  joints:
    - {hinge: [110, 23], body: arm, motor: 1}
  fields:
    - {rect: [130, 8, 40, 16], kind: wind, strength: 40}
events:
  - {tick: 8, paint: [{rect: [162, 57, 12, 1], material: stove}]}
  - {tick: 20, toggle: [2, 1]}
  - {tick: 30, paint: [{rect: [40, 8, 4, 4], material: grit, velocity: [90, -30]}]}
  - {tick: 100, paint: [{rect: [70, 8, 1, 1], material: salt, velocity: [-60, 0]}]}
