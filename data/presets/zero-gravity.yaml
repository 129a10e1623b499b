title: Zero gravity
about: No gravity, and almost no loss.
dots:
  count: 75
  gravity: 0
  damping: 0.9999
  restitution: 0.99
