title: Predators
about: Mostly predators, with far sight and hard chases.
dots:
  count: 60
  sight: {range: 8}
  eat: {share: 0.9, cooldown: 8}
  chase: {share: 0.9, force: 320}
  energy: {gain: 5, rivalry: 0.5, hungry_below: 0.7}
  offspring: {change_type: 0.3}
  types:
    predator: {share: 1.63}
