title: Predators
about: Mostly predators, with far sight and hard chases.
dots:
  count: 60
  max_speed: 125
  wander: {speed: 58}
  sight: {range: 8}
  # So many hunters can share a herd only if they eat seldom and live cheaply.
  eat: {share: 0.9, cooldown: 30}
  chase: {share: 0.9, force: 400}
  energy: {rivalry: 0.5, hungry_below: 0.7, hunter_upkeep: 0.1}
  breed: {share: 1}
  offspring: {change_type: 0.7}
  types:
    predator: {share: 1.63}
