title: Dam break
about: After one second the dam is gone, and the lake runs down the valley with its skin of oil.
sand:
  size: [300, 200]
  paint:
    - {rect: [0, 50, 100, 150], material: water}
    - {rect: [0, 42, 100, 8], material: oil}
    - {circle: [165, 214, 34], material: stone}
    - {circle: [250, 232, 58], material: stone}
    - {circle: [207, 130, 16], material: sand}
    - {rect: [0, 194, 300, 6], material: stone}
    - {rect: [100, 34, 6, 160], material: wall}
events:
  - {tick: 60, paint: [{rect: [100, 34, 6, 160], material: empty}]}
