title: Binary star
about: Two stars circle their centre of mass, the lighter twice as far out. A planet keeps to one, and a ring goes round both.
look: {style: luminous, exposure: 1.5}
dots:
  size: [1200, 800]
  ecosystem: false
  walls: false
  collisions: false
  gravity: 1
  trail: 4
  types:
    blue-star: {color: "#a9d1ff"}
    orange-star: {color: "#ff9d4d"}
    planet: {color: "#6fe3b0"}
    dust: {color: "#9a86c9"}
  place:
    # 120 pixels apart, they pass at sqrt(G (m1 + m2) / 120) = 111.8 pixels a second, and a turn takes 6.74 seconds.
    - {type: blue-star, at: [560, 400], velocity: [0, -37.268], mass: 1000000, radius: 16}
    - {type: orange-star, at: [680, 400], velocity: [0, 74.536], mass: 500000, radius: 11}
    - {type: planet, at: [560, 400], velocity: [0, -37.268], scatter: [30, 30], orbit: -1000000, mass: 1, radius: 3}
    - {type: dust, count: 1500, at: [600, 400], scatter: [310, 370], orbit: 1540000, mass: 0.001, radius: 1}
