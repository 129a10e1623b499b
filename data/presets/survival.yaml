title: Survival
about: Living is dear, births are rare, and most dots are predators.
dots:
  count: 40
  energy: {upkeep: 1.8}
  offspring: {change_type: 0.4}
  breed: {share: 0.3, cooldown: 15}
  types:
    predator: {share: 1.05}
