# The samples of version 3 are this scene at tick 40: a wave is breaking round a block, and grit is in the air.
#   silt run scene-3.yaml --ticks 40 --save save-3.silt --record recording-3.silt --cells cells-3.csv
materials:
  - {name: grit, family: powder, density: 2, repose: 50}
sand:
  size: [90, 60]
  paint:
    - {rect: [0, 30, 24, 30], material: water}
    - {rect: [34, 48, 6, 6], material: wall}
events:
  - {tick: 30, paint: [{rect: [40, 8, 4, 4], material: grit, velocity: [90, -30]}]}
  - {tick: 100, paint: [{rect: [70, 8, 1, 1], material: salt, velocity: [-60, 0]}]}
