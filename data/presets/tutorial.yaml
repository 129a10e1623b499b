title: Tutorial
about: "A few dots, few births and no phasing: easy to follow."
dots:
  count: 20
  max_count: 40
  energy: {gain: 4, crowd_range: 140, hunter_upkeep: 0.1}
  eat: {cooldown: 30}
  offspring: {gain_ability: 0.9, change_type: 0.6}
  breed: {share: 1, cooldown: 20}
  phase: {enabled: false}
