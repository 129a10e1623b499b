title: Tutorial
about: "A few dots, few births and no phasing: easy to follow."
dots:
  count: 20
  max_count: 40
  energy: {gain: 4, crowd_range: 140}
  eat: {cooldown: 12}
  offspring: {change_type: 0.3}
  breed: {cooldown: 20}
  phase: {enabled: false}
