title: Micro
about: "A drop of pond water: small, quick dots."
dots:
  count: 100
  mass: [0.5, 3]
  radius: [2, 8]
  speed: [20, 100]
  max_speed: 160
  energy: {least_mass: 0.2}
  wander: {speed: 60}
