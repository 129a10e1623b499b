# What grows counts its steps in `aux` and stops at a limit, so that a grown garden can sleep.
# Soil and mud are damp. Other ground, such as sand, bears seeds and grass only where there is water.
materials:
  - name: wood
    family: static
    group: solids
    help: Build with it, then burn it down. Catches from a flame, or at 300 °C.
    tip: Build a house, and set fire to it. Make a hull of it as a body, and it floats.
    appeal: 94
    synonyms: [timber, lumber]
    color: "#8f6238"
    shade: [112, 140]
    density: 0.7
    traits: [solid, flammable, rots]
    capacity: 0.3
    cooling: 0.05
    heat: [{above: 300, becomes: ember}]
    rules:
      # A crowd counts corners too, so a thin slanting beam burns to its end.
      - {crowd: {of: smouldering, count: [1, 2]}, chance: 0.05, becomes: ember}

  - name: plant
    family: organic
    group: life
    help: Branches through water as weed, and sends up a flowering stem from soil. Burns.
    tip: Paint a speck at the bottom of a pond, or a row along soil.
    appeal: 91
    synonyms: [weed]
    color: "#3f9b4b"
    shade: [108, 144]
    traits: [flammable, edible, stem]
    capacity: 0.6
    heat: [{above: 220, becomes: ember}]
    rules:
      - {touching: fresh, side: up, chance: 0.04, crowd: {of: plant, count: [1, 3], around: other}, other_becomes: plant}
      - {touching: fresh, side: [sideways, down], chance: 0.006, crowd: {of: plant, count: [1, 1], around: other},
         other_becomes: plant}
      - {touching: fresh, side: sideways, chance: 0.006, crowd: {of: plant, count: [2, 2], around: other},
         other_becomes: plant}
      - {touching: fresh, side: down, chance: 0.002, crowd: {of: plant, count: [3, 3], around: other},
         other_becomes: plant}
      - {touching: empty, side: up, chance: 0.05, aux: [0, 0], crowd: {of: supports_growth, count: [1, 8]},
         becomes: plant, other_becomes: sprout, add_aux: 1}
      # The roots of a painted clump have no air above them, so their sprouts rise through it.
      - {touching: stem, side: up, chance: 0.05, aux: [0, 0], crowd: {of: supports_growth, count: [1, 8]},
         becomes: plant, other_becomes: sprout, add_aux: 1}

  - name: seed
    family: powder
    group: life
    help: Takes root in soil, mud or watered sand, and becomes a plant. On dry ground it waits.
    tip: Scatter it on soil, and wait for flowers.
    appeal: 90
    color: "#c9c06a"
    shade: [104, 146]
    density: 1.05
    repose: 27
    traits: [flammable, edible]
    capacity: 0.45
    heat: [{above: 220, becomes: fire}]
    rules:
      - {touching: soil, side: down, chance: 0.03, becomes: plant}
      - {touching: mud, side: down, chance: 0.03, becomes: plant, other_becomes: soil}
      - {touching: supports_growth, side: down, chance: 0.03, crowd: {of: fresh}, becomes: plant}

  - name: sprout
    family: organic
    group: life
    help: The growing tip of a plant. It climbs, puts out leaves, and ends in a flower.
    hidden: true
    color: "#a6e06a"
    traits: [flammable, edible]
    capacity: 0.6
    life: [90, 90] # each step renews it, so only a tip that is blocked runs out
    leaves: leaf
    heat: [{above: 220, becomes: fire}]
    rules:
      - {aux: [70, 255], chance: 0.025, becomes: flower}
      - {touching: stem, side: up, aux: [0, 60], chance: 0.3, becomes: plant, other_becomes: sprout, add_aux: 1}
      - {touching: fresh, side: up, becomes: plant, add_aux: 1}
      - {touching: empty, side: up, aux: [0, 150], chance: 0.14, becomes: plant, other_becomes: sprout, add_aux: 4}
      - {touching: empty, side: sideways, aux: [20, 150], chance: 0.006, becomes: plant, other_becomes: sprout, add_aux: 4}
      - {touching: empty, side: sideways, aux: [8, 66], chance: 0.025, crowd: {of: leaf, count: [0, 0], around: other},
         other_becomes: leaf}

  - name: leaf
    family: organic
    group: life
    help: Unfolds outward and upward from a stem, and burns in a flash.
    hidden: true
    color: "#62bd55"
    shade: [108, 146]
    traits: [flammable, edible]
    capacity: 0.6
    rubble: fallen leaf
    heat: [{above: 220, becomes: fire}]
    rules:
      - {touching: empty, side: sideways, aux: [0, 0], chance: 0.05, crowd: {of: stem, count: [0, 0], around: other},
         other_becomes: leaf, add_aux: 1}
      - {touching: empty, side: up, aux: [1, 1], chance: 0.05, other_becomes: leaf, add_aux: 1}
      - {touching: empty, side: sideways, aux: [2, 2], chance: 0.05, crowd: {of: organic, count: [1, 2], around: other},
         other_becomes: leaf, add_aux: 1}

  - name: flower
    family: organic
    group: life
    help: The heart of a blossom. It opens petals around itself.
    hidden: true
    color: "#ffd75e"
    traits: [flammable, edible, blossom]
    capacity: 0.6
    heat: [{above: 220, becomes: fire}]
    rules:
      - {touching: empty, chance: 0.06, other_becomes: petal}

  - name: petal
    family: organic
    group: life
    help: Fills out the ring around a flower, and wilts in a frost.
    hidden: true
    color: "#ee7fa8"
    shade: [112, 156]
    traits: [flammable, edible]
    capacity: 0.6
    heat: [{above: 220, becomes: fire}, {below: -5, becomes: remains, chance: 0.02}]
    rules:
      - {touching: empty, chance: 0.04, crowd: {of: blossom, count: [1, 8], around: other}, other_becomes: petal}

  - name: grass
    family: organic
    group: life
    help: Creeps over damp soil in short blades, and dries it. It grows back from its roots, and far faster when it is watered.
    tip: Paint a tuft on soil, and it spreads to a meadow. Give it rain.
    appeal: 82
    color: "#7bb844"
    shade: [100, 146]
    traits: [flammable, edible]
    capacity: 0.6
    heat: [{above: 220, becomes: fire}]
    rules:
      - {touching: empty, chance: 0.04, crowd: {of: soil, around: other}, other_becomes: grass}
      - {touching: empty, side: up, aux: [0, 0], chance: 0.002, crowd: {of: soil}, other_becomes: grass, add_aux: 1}
      - {touching: empty, side: up, aux: [1, 1], chance: 0.01, crowd: {of: grass, count: [1, 3], around: other},
         becomes: grass, other_becomes: grass, add_aux: 1}
      - {touching: empty, side: up, aux: [0, 0], chance: 0.0004, crowd: [{of: solid}, {of: grass, count: [1, 4], around: other}],
         other_becomes: grass, add_aux: 1}
      - {touching: empty, side: up, aux: [1, 2], chance: 0.0004, crowd: {of: grass, count: [1, 4], around: other},
         other_becomes: grass, add_aux: 1}
      - {touching: mud, chance: 0.01, other_becomes: soil}
      - {touching: soil, chance: 0.002, crowd: [{of: grass, count: [2, 8]}, {of: fresh, count: [0, 0], around: other}],
         other_becomes: dry soil}
      # It drinks drops, and not the pond that it stands by.
      - {touching: fresh, chance: 0.05, crowd: {of: fresh, count: [0, 0], around: other},
         becomes: dewy grass, other_becomes: empty}
      - {touching: empty, chance: 0.02, crowd: [{of: fresh}, {of: supports_growth, around: other}], other_becomes: grass}
      - {touching: empty, side: down, chance: 0.05, crowd: {of: solid, count: [0, 0]}, becomes: empty}

  - name: moss
    family: organic
    group: life
    help: Creeps over stone and brick in a thin coat.
    tip: Put a speck on a stone wall, and come back in half a minute.
    appeal: 52
    color: "#557f45"
    shade: [100, 150]
    traits: [flammable, edible]
    capacity: 0.6
    heat: [{above: 220, becomes: fire}]
    rules:
      - {touching: empty, aux: [0, 240], chance: 0.02, crowd: {of: rock, count: [1, 8], around: other},
         other_becomes: moss, add_aux: 6}

  - name: vine
    family: organic
    group: life
    help: Hangs down from where it is put, in strands up to 30 cells long.
    tip: Paint it along the underside of a roof or a bridge.
    appeal: 66
    synonyms: [ivy]
    color: "#2f8a62"
    shade: [104, 150]
    traits: [flammable, edible]
    capacity: 0.6
    heat: [{above: 220, becomes: ember}]
    rules:
      - {touching: empty, side: down, aux: [0, 239], chance: 0.04, crowd: {of: vine, count: [1, 3], around: other},
         other_becomes: vine, add_aux: 8}
      - {touching: empty, side: down, aux: [40, 239], chance: 0.004, other_becomes: leaf, add_aux: 255}

  - name: acorn
    family: powder
    group: life
    help: Takes root in soil, mud or watered sand, and grows into a tree. On dry ground it waits.
    tip: Drop a few on soil, well apart, and watch a wood grow.
    appeal: 90
    synonyms: [tree]
    color: "#b3803f"
    density: 1.15
    repose: 28
    traits: [flammable, edible]
    capacity: 0.55
    heat: [{above: 300, becomes: fire}]
    rules:
      - {touching: soil, side: down, chance: 0.03, becomes: sapling, other_becomes: dry soil}
      - {touching: mud, side: down, chance: 0.03, becomes: sapling, other_becomes: soil}
      - {touching: supports_growth, side: down, chance: 0.03, crowd: {of: fresh}, becomes: sapling}

  - name: sapling
    family: organic
    group: life
    help: The growing tip of a tree. It leaves a trunk and boughs of wood, and ends in foliage.
    hidden: true
    color: "#b5d16a"
    traits: [flammable]
    capacity: 0.6
    life: [60, 60]
    leaves: foliage
    heat: [{above: 220, becomes: fire}]
    rules:
      - {touching: empty, side: up, aux: [0, 200], chance: 0.12, becomes: wood, other_becomes: sapling, add_aux: 4}
      - {touching: empty, side: sideways, aux: [0, 90], chance: 0.5, other_becomes: wood}
      - {touching: empty, side: sideways, aux: [100, 200], chance: 0.1, becomes: wood, other_becomes: sapling, add_aux: 2}
      - {touching: empty, side: sideways, aux: [100, 170], chance: 0.03, other_becomes: sapling, add_aux: 10}
      - {touching: empty, aux: [160, 255], chance: 0.006, other_becomes: foliage}

  - name: foliage
    family: organic
    group: life
    help: Billows out into the crown of a tree.
    hidden: true
    color: "#35834f"
    shade: [92, 164]
    traits: [flammable, edible]
    capacity: 0.6
    rubble: fallen leaf
    heat: [{above: 220, becomes: ember}]
    rules:
      - {touching: empty, side: sideways, aux: [0, 200], chance: 0.02, other_becomes: foliage, add_aux: 26}
      - {touching: empty, side: [up, down], aux: [0, 200], chance: 0.012, other_becomes: foliage, add_aux: 36}
      # Filling the corners of steps rounds the crown off.
      - {touching: empty, aux: [201, 254], chance: 0.02, crowd: {of: foliage, count: [4, 8], around: other},
         other_becomes: foliage, add_aux: 12}

  - name: fungus
    family: organic
    group: life
    help: Spreads through wood and remains, and then crumbles to soil.
    tip: Put a speck on a tree or a wooden house.
    appeal: 48
    synonyms: [mushroom]
    color: ["#e3d5c0", "#b58fb0", "#6b4a36"]
    traits: [flammable, germ]
    capacity: 0.6
    life: [400, 600]
    leaves: soil
    heat: [{above: 220, becomes: fire}]
    rules:
      - {touching: rots, chance: 0.015, other_becomes: fungus}

  - name: remains
    family: powder
    group: life
    help: What is left of a living thing. In about twenty seconds it rots to soil.
    hidden: true
    color: ["#c79a8a", "#8d6a55", "#6b4a36"]
    density: 1.08
    repose: 45
    viscosity: 0.5
    traits: [solid, flammable, rots]
    capacity: 0.85
    life: [900, 1500]
    leaves: soil
    heat: [{above: 300, becomes: ember}]
