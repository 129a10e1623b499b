title: Peaceful
about: Nothing is eaten, energy is ample, and the air is thick.
dots:
  count: 60
  max_count: 120
  damping: 0.98
  energy: {gain: 9, hunter_gain: 1, hunter_upkeep: 1} # with no meals to be had, hunters live as the others do
  wander: {agility: 1.5}
  eat: {enabled: false}
  chase: {enabled: false}
  flee: {enabled: false}
