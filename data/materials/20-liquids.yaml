# Rules name traits, so that a copy of a material reacts as the original does:
#   wet    puts out fires, and quenches lava
#   fresh  dissolves salt, and waters what grows
#   salty  rusts iron
#   fuel   burns as a floating blaze
# Water and oil come in bulk, so they own no rules.
materials:
  - name: water
    family: liquid
    group: liquids
    help: Runs downhill and finds its level. Boils above 100 °C, and freezes below 0.
    color: "#2f86d6"
    shade: [123, 133]
    density: 1.0
    spread: 6
    traits: [wet, fresh]
    conductivity: 0.5
    cooling: 0.03
    heat: [{above: 100, becomes: steam, latent: 540}, {below: 0, becomes: ice, latent: 80}]

  - name: oil
    family: liquid
    group: liquids
    help: Floats on water and burns there. Catches from a flame, or at 250 °C.
    color: "#94502c"
    shade: [121, 135]
    density: 0.8
    spread: 3
    traits: [flammable, fuel]
    heat: [{above: 250, becomes: blaze}]

  - name: brine
    family: liquid
    group: liquids
    help: Salt water. It lies under fresh water, does not freeze, and leaves its salt when it boils.
    color: "#2a9fb0"
    shade: [123, 133]
    density: 1.1
    spread: 6
    traits: [wet, salty]
    conductivity: 0.5
    rules:
      - {touching: empty, above: 102, chance: 0.2, becomes: salt, other_becomes: steam, temperature: 130}
      - {touching: wet, side: up, above: 102, chance: 0.5, swap: true} # it rolls up to the surface

  - name: acid
    family: liquid
    group: liquids
    help: Eats whatever is solid or flammable, a cell for a cell. Keep it in glass.
    color: "#a4e034"
    shade: [118, 140]
    glow: 0.15
    density: 1.2
    spread: 4
    traits: [harmful]
    rules:
      - {touching: solid, chance: 0.06, becomes: empty, other_becomes: empty}
      - {touching: solid, chance: 0.01, becomes: steam, other_becomes: empty}
      - {touching: flammable, chance: 0.06, becomes: empty, other_becomes: empty}

  - name: lava
    family: liquid
    group: liquids
    help: Dense, slow and 1,200 °C. Sets things alight, turns to stone at water, and cools to basalt.
    color: {over: temperature, stops: {700: "#96301f", 950: "#e2481a", 1150: "#ff7d1f", 1500: "#ffc857"}}
    shade: [112, 146]
    glow: 0.5
    density: 2.7
    spread: 2
    viscosity: 0.6
    temperature: 1200
    conductivity: 0.01
    cooling: 0.015
    heat: [{below: 700, becomes: basalt}]
    rules:
      - {touching: wet, chance: 0.04, becomes: stone, other_becomes: steam, temperature: 300}
      - {touching: flammable, chance: 0.2, other_becomes: fire}

  - name: honey
    family: liquid
    group: liquids
    help: Thick and slow. It heaps up before it levels, and sinks in water.
    color: "#e0961e"
    shade: [124, 134]
    density: 1.42
    spread: 1
    viscosity: 0.9
    traits: [edible]
    heat: [{above: 300, becomes: coal, chance: 0.05}]

  - name: alcohol
    family: liquid
    group: liquids
    help: Floats even on oil, and burns. It boils at 78 °C, so a still can part it from water.
    color: "#b9a4de"
    shade: [124, 132]
    density: 0.75
    spread: 7
    traits: [flammable, fuel]
    conductivity: 0.4
    heat: [{above: 78, becomes: fumes}]

  - name: liquid nitrogen
    family: liquid
    group: liquids
    help: At -196 °C it freezes what it runs over, and boils away as it warms.
    color: "#a9e6e8"
    shade: [122, 136]
    density: 0.81
    spread: 6
    temperature: -196
    conductivity: 0.1
    emission: 6
    cooling: 0.1
    heat: [{above: -120, becomes: empty, chance: 0.1}]
