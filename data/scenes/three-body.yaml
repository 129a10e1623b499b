title: Three bodies
about: Three equal stars chase each other round a figure of eight. Massless moons circle each, and braid its trail.
look: {style: luminous, exposure: 1.5}
# The orbit of Moore (1993), and of Chenciner and Montgomery (2000). A lap takes twelve seconds.
dots:
  size: [1200, 800]
  ecosystem: false
  walls: false
  collisions: false
  gravity: 1
  trail: 3.2
  types:
    gold: {color: "#ffcf5e"}
    rose: {color: "#ff6b9a"}
    blue: {color: "#6bc4ff"}
  place:
    - {type: gold, at: [1007.402, 297.9032], velocity: [103.221, 95.729], mass: 20588843, radius: 16}
    - {type: rose, at: [192.5982, 502.0968], velocity: [103.221, 95.729], mass: 20588843, radius: 16}
    - {type: blue, at: [600, 400], velocity: [-206.442, -191.458], mass: 20588843, radius: 16}
    - {type: gold, at: [1007.402, 297.9032], velocity: [103.221, 95.729], count: 10, scatter: [55, 88], orbit: 20588843, mass: 0, radius: 2}
    - {type: rose, at: [192.5982, 502.0968], velocity: [103.221, 95.729], count: 10, scatter: [55, 88], orbit: 20588843, mass: 0, radius: 2}
    - {type: blue, at: [600, 400], velocity: [-206.442, -191.458], count: 10, scatter: [55, 88], orbit: 20588843, mass: 0, radius: 2}
