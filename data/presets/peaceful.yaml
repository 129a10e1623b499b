title: Peaceful
about: Nothing is eaten, energy is ample, and the air is thick.
dots:
  count: 60
  max_count: 120
  damping: 0.98
  energy: {gain: 9}
  wander: {agility: 1.5}
  eat: {enabled: false}
  chase: {enabled: false}
  flee: {enabled: false}
