title: Wave tank
about: Waves cross a tank, lift the buoys, and break on a beach of sand. Between two sets, the water comes to rest.
look: {style: luminous, sky: day}
materials:
  - {name: sand, glow: 0.08}
  - {name: pale sand, hidden: true, like: sand, color: "#e6d8b8", help: "Sand, bleached pale."}
  - {name: tank floor, hidden: true, like: stone, color: "#8a8f9c", shade: [122, 132], help: The floor of the tank.}
  - {name: lamp, like: wall, color: "#fff0b8", glow: 4, help: Gives light.}
sand:
  size: [360, 240]
  gravity: 100
  spawn:
    - {creature: fish, rect: [70, 196, 80, 20], count: 6}
    - {creature: bird, rect: [120, 50, 120, 40], count: 4}
  paint:
    - {rect: [0, 180, 360, 60], material: water}
    - {circle: [400, 900, 745], material: sand}
    - {circle: [400, 900, 738], material: pale sand}
    - {circle: [400, 900, 733], material: sand}
    - {circle: [400, 900, 718], material: pale sand}
    - {circle: [400, 900, 710], material: sand}
    - {rect: [0, 234, 360, 6], material: tank floor}

    # A quay, with a lamp on it.
    - {rect: [336, 134, 24, 100], material: tank floor}
    - {rect: [332, 131, 28, 3], material: tank floor}
    - {rect: [349, 106, 1, 25], material: tank floor}
    - {circle: [349, 104, 2], material: lamp}

    # This hump falls, and becomes the first wave.
    - {circle: [0, 184, 64], material: water, only_empty: true}
dots:
  ecosystem: false
  gravity: 0
  pull: 400
  types:
    buoy: {color: "#ff5a52", share: 0, help: Floats high.}
    float: {color: "#ffd166", share: 0, help: Floats low.}
  place:
    - {type: buoy, at: [300, 718], radius: 11, density: 0.4}
    - {type: float, at: [420, 720], radius: 8, density: 0.6}
    - {type: buoy, at: [560, 718], radius: 11, density: 0.4}
    - {type: float, at: [700, 720], radius: 8, density: 0.6}

# The paddle replaces the deep water at the left with water that moves.
events:
  - {tick: 420, paint: &paddle {rect: [0, 190, 56, 44], material: water, velocity: [100, -70]}}
  - {tick: 840, paint: *paddle}
  - {tick: 1260, paint: *paddle}
  - {tick: 1680, paint: *paddle}
  - {tick: 2100, paint: *paddle}

  # After a calm, the waves come again.
  - {tick: 3360, paint: *paddle}
  - {tick: 3780, paint: *paddle}
  - {tick: 4200, paint: *paddle}
  - {tick: 4620, paint: *paddle}
  - {tick: 5040, paint: *paddle}
  - {tick: 5460, paint: *paddle}
  - {tick: 5880, paint: *paddle}
  - {tick: 6300, paint: *paddle}
  - {tick: 6720, paint: *paddle}
  - {tick: 7140, paint: *paddle}
