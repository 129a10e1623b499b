title: Chaos
about: Every ability is common and soon ready again, under strong gravity.
dots:
  count: 150
  gravity: 150
  restitution: 0.95
  energy: {gain: 9, hunter_upkeep: 0.2}
  offspring: {keep_ability: 0.97, gain_ability: 0.9, change_type: 0.3}
  eat: {share: 0.9, cooldown: 0.2}
  breed: {share: 0.9, cooldown: 2}
  split: {cooldown: 1}
  phase: {share: 0.8, cooldown: 4}
  burst: {share: 0.9, cooldown: 3}
  chase: {share: 0.9}
  flee: {share: 0.9}
  types:
    predator: {cost: 0.5} # or its frequent bursts would starve it
