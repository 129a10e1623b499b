title: Abundant
about: Three times the food, little upkeep, and fast growth.
dots:
  count: 80
  energy: {gain: 18, upkeep: 0.3, growth: 9, bulk: 5, crowding: 0.5}
  eat: {cooldown: 3}
