title: Evolution
about: Hunters catch the slowest of the herd, so each generation runs faster. The Plots tab shows the genes.
look: {style: luminous}
dots:
  size: [1050, 700]
  count: 100
  gravity: 0
  # In thick air a chase is decided by the speed gene, and not by the ceiling.
  damping: 0.97
  max_speed: 200
  heredity: {enabled: true, variety: 0.3, mutation: 0.2}
  # Rich and dear living, for short generations. Hunters share the gain, so that the pressure on the herd is steady.
  energy: {gain: 16, growth: 12, upkeep: 1.2, hunter_gain: 1, hunter_upkeep: 1}
  breed: {share: 1, cooldown: 2}
  flee: {share: 1}
  burst: {enabled: false}
  phase: {enabled: false}
  # A few of the herd's children are born as hunters, so that those never die out.
  offspring: {change_type: 0.08}
  types:
    # Hunters cannot afford to bud, so only those that catch enough to split have young.
    predator: {share: 0.2, chase: 2.5, breed_cost: 4}
    herbivore: {share: 0.8, flee: 0.42, sight: 2}
    social: {share: 0}
    solitary: {share: 0}
    neutral: {share: 0}
