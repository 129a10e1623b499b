title: Peaceful
about: Nothing is eaten, energy is ample, and the air is thick.
dots:
  count: 60
  damping: 0.98
  energy: {gain: 9}
  max_count: 150
  eat: {enabled: false}
  chase: {enabled: false}
  flee: {enabled: false}
