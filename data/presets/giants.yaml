title: Giants
about: A few huge, slow dots that pull at one another.
dots:
  count: 25
  mass: [15, 40]
  radius: [20, 45]
  gravity: 250
  speed: [0, 20]
  max_speed: 50
  energy: {gain: 14, growth: 6, crowd_range: 110, least_mass: 6, hunter_upkeep: 0.15}
  sight: {prey_ratio: 1.8}
  eat: {cooldown: 40}
  breed: {share: 0.9, mature: 0.6}
  offspring: {change_type: 0.5}
  split: {heavy: 1}
  wander: {speed: 18}
