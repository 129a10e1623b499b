title: Cycles
about: Prey boom, hunters follow, both crash, and it begins again. The Plots tab shows the waves.
dots:
  count: 0
  mass: [0.5, 1.5]
  radius: [2, 4]
  gravity: 0
  collisions: false
  trail: 0.3
  max_count: 3000
  # Crowding limits the prey. With less of it the waves grow, until one of the two dies out.
  energy: {gain: 10.5, upkeep: 2, growth: 10, crowding: 0.55, crowd_range: 30, rivalry: 0, bulk: 0, burn: 0, least_mass: 0.3}
  sight: {range: 3, prey_ratio: 1.6}
  # All swim at random, so meals come in proportion to the prey, until the pause after each one limits them.
  wander: {speed: 70, agility: 3}
  eat: {cooldown: 0.4, learning: 0}
  offspring: {keep_ability: 1, gain_ability: 0, change_type: 0}
  breed: {mature: 1.3, cooldown: 1, cost: 0.1, child_mass: [0.4, 0.5]}
  # A hunter divides after about four meals, and must do so before it dies of age.
  split: {heavy: 4, giant: 4, cooldown: 1}
  types:
    predator: {life_span: [2, 14]}
  place:
    - {at: [400, 300], scatter: 300, count: 400, type: herbivore, density: 3.5, abilities: [breed]}
    - {at: [400, 300], scatter: 300, count: 40, type: predator, mass: 4, radius: 8.5, abilities: [eat, split]}
