title: Predators
about: Mostly predators, with far sight and hard chases.
dots:
  count: 60
  sight: {range: 8}
  eat: {share: 0.9}
  chase: {share: 0.9, force: 320}
  types:
    predator: {share: 1.63}
