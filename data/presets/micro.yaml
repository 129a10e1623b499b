title: Micro
about: "A drop of pond water: small, quick dots."
dots:
  count: 100
  mass: [0.5, 3]
  radius: [2, 8]
  speed: [20, 100]
  max_speed: 160
  energy: {gain: 2.5, growth: 1, crowd_range: 50, least_mass: 0.2, hunter_upkeep: 0.15}
  offspring: {push: 80, change_type: 0.3}
  wander: {speed: 70}
