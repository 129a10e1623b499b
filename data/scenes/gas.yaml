title: Gas
about: A hot, light gas meets a cold, heavy one. They come to share their energy evenly, and jostle a grain of pollen.
dots:
  size: [1200, 800]
  ecosystem: false
  gravity: 0
  restitution: 1
  trail: 0.3
  types:
    light: {color: "#ff8a5c"}
    heavy: {color: "#56b4ff"}
    pollen: {color: "#ffe27a"}
  place:
    - {type: pollen, at: [600, 400], mass: 40, radius: 30}
    - {type: light, count: 600, at: [290, 400], scatter: [40, 270], jitter: 300, mass: 1, radius: 3.5}
    - {type: heavy, count: 300, at: [910, 400], scatter: [40, 270], jitter: 10, mass: 4, radius: 6}
