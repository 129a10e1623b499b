title: Zero gravity
about: No gravity, and almost no loss.
dots:
  count: 75
  gravity: 0
  damping: 0.9999
  restitution: 0.99
  offspring: {change_type: 0.3}
  energy: {hunter_upkeep: 0.2}
