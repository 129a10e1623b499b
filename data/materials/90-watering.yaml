# The way of water through a meadow: grass turns mud to soil and soil to dry soil, and rain turns them back.
materials:
  - name: dry soil
    family: powder
    group: powders
    help: Soil that roots have drunk dry. Nothing grows from it until water makes it soil again.
    hidden: true
    color: "#84644a"
    shade: [106, 146]
    density: 1.4
    repose: 38
    viscosity: 0.3
    traits: [solid]
    capacity: 0.27
    heat: [{above: 1250, becomes: lava}]
    rules:
      - {touching: fresh, chance: 0.2, becomes: soil, other_becomes: empty}

  - name: pond bed
    family: powder
    group: powders
    help: Soil under standing water, which it seals in. It is soil again when the pond is gone.
    hidden: true
    color: "#4d382e"
    shade: [108, 142]
    density: 1.4
    repose: 38
    viscosity: 0.3
    traits: [solid, supports_growth]
    capacity: 0.8
    heat: [{above: 1250, becomes: lava}]
    rules:
      - {touching: empty, crowd: {of: fresh, count: [0, 0]}, chance: 0.005, becomes: soil}

  - name: dewy grass
    family: organic
    group: life
    help: Grass that holds a drop of water. It hands it down to dry soil, or spends it on a new blade.
    hidden: true
    color: "#6cc47a"
    shade: [108, 150]
    traits: [flammable, edible]
    capacity: 0.6
    heat: [{above: 100, becomes: grass}]
    rules:
      - {touching: grass, side: down, chance: 0.2, becomes: grass, other_becomes: dewy grass}
      - {touching: dry soil, chance: 0.2, becomes: grass, other_becomes: soil}
      - {touching: empty, chance: 0.02, crowd: {of: supports_growth, around: other}, becomes: grass, other_becomes: grass}
      - {touching: empty, side: down, chance: 0.05, crowd: {of: solid, count: [0, 0]}, becomes: water}
