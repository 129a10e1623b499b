title: Solar system
about: The planets out to Jupiter, with the asteroid belt, the Trojans and a comet. A year takes six seconds.
look: {style: luminous, exposure: 1.5}
# Masses are in Earths, and the Earth is 70 pixels from the Sun. Distances are to scale; sizes are not.
dots:
  size: [1200, 800]
  ecosystem: false
  walls: false
  collisions: false
  gravity: 1.1296 # 4 pi^2 70^3 / (6^2 333000)
  trail: 5
  types:
    sun: {color: "#ffd75e"}
    mercury: {color: "#b9aea2"}
    venus: {color: "#f3dfae"}
    earth: {color: "#4da3ff"}
    mars: {color: "#f0683c"}
    jupiter: {color: "#e3a76f"}
    comet: {color: "#a8f4ff"}
    asteroid: {color: "#8c8578"}
  place:
    - {type: sun, at: [600, 400], velocity: [0, 0.0307], mass: 333000, radius: 15} # it balances Jupiter's momentum
    - {type: mercury, at: [600, 400], scatter: [27.1, 27.1], orbit: -333000, mass: 0.055, radius: 2.5}
    - {type: venus, at: [600, 400], scatter: [50.6, 50.6], orbit: -333000, mass: 0.815, radius: 4.3}
    - {type: earth, at: [600, 400], scatter: [70, 70], orbit: -333000, mass: 1, radius: 4.5}
    - {type: mars, at: [600, 400], scatter: [106.7, 106.7], orbit: -333000, mass: 0.107, radius: 3.4}
    - {type: jupiter, at: [964, 400], velocity: [0, -32.13], mass: 318, radius: 10}
    - {type: comet, at: [100, 400], velocity: [0, 11.15], mass: 0.00001, radius: 2}
    - {type: asteroid, count: 900, at: [600, 400], scatter: [154, 224], orbit: -333000, jitter: 1.5, mass: 0.00001, radius: 0.9}
    # The Trojans keep a sixth of a turn ahead of Jupiter, and behind it.
    - {type: asteroid, count: 50, at: [782, 84.8], velocity: [-27.85, -16.05], scatter: 4, jitter: 0.3, mass: 0.00001, radius: 0.9}
    - {type: asteroid, count: 50, at: [782, 715.2], velocity: [27.85, -16.05], scatter: 4, jitter: 0.3, mass: 0.00001, radius: 0.9}
