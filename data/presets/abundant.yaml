title: Abundant
about: Three times the food, little upkeep, and fast growth.
dots:
  count: 80
  energy: {gain: 1.5, upkeep: 0.2, growth: 0.5}
