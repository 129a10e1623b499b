title: Galaxies
about: Two galaxies fall together, and their tides draw out a bridge and two long tails of stars.
look: {style: luminous, trails: false, glow: 3.2, exposure: 1.3}
dots:
  size: [1200, 800]
  ecosystem: false
  walls: false
  collisions: false
  gravity: 0.5
  trail: 0.6
  types:
    core: {color: "#fff6e0"}
    blue-star: {color: "#7fb8ff"}
    gold-star: {color: "#ffc06b"}
  place:
    # Each disc turns the way that the pair does, which raises the strongest tides.
    - {type: core, at: [410, 194], velocity: [21, -0.75], mass: 1000000, radius: 11}
    - {type: core, at: [790, 606], velocity: [-21, 0.75], mass: 1000000, radius: 11}
    - {type: blue-star, count: 4000, at: [410, 194], velocity: [21, -0.75], scatter: [16, 135], orbit: 1000000, mass: 4, radius: 0.8}
    - {type: gold-star, count: 4000, at: [790, 606], velocity: [-21, 0.75], scatter: [16, 135], orbit: 1000000, mass: 4, radius: 0.8}
