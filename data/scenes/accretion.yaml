title: Accretion
about: Rock and ice circle a young star. What touches sticks, and thousands of grains grow into a few planets.
look: {style: luminous, exposure: 1.5}
dots:
  size: [1200, 800]
  ecosystem: false
  walls: false
  merge: true
  gravity: 1
  trail: 2
  types:
    star: {color: "#ffe08a"}
    rock: {color: "#e08a5a"}
    ice: {color: "#9adcf5"}
  place:
    - {type: star, at: [600, 400], mass: 2000000, radius: 22}
    - {type: rock, count: 1200, at: [600, 400], scatter: [70, 200], orbit: 2000000, jitter: 2, mass: 2, radius: 0.7}
    - {type: ice, count: 2400, at: [600, 400], scatter: [200, 370], orbit: 2002400, jitter: 2, mass: 2, radius: 0.8}
