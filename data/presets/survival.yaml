title: Survival
about: Living is dear, births are rare, and most dots are predators.
dots:
  count: 40
  energy: {gain: 7, upkeep: 1.8, hunter_upkeep: 0.15}
  offspring: {gain_ability: 0.9, change_type: 0.4}
  eat: {cooldown: 20}
  flee: {share: 1}
  breed: {share: 1, cooldown: 15}
  types:
    predator: {share: 1.05}
