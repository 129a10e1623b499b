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
    tip: Fill a bowl and drop things in. Pour it on lava, or boil it in a sealed pot.
    appeal: 99
    synonyms: [h2o]
    color: "#2f86d6"
    shade: [123, 133]
    density: 1.0
    spread: 6
    traits: [wet, fresh, transparent]
    conductivity: 0.5
    cooling: 0.03
    refraction: 1.33
    heat: [{above: 100, becomes: steam, latent: 540}, {below: 0, becomes: ice, latent: 80}]

  - name: oil
    family: liquid
    group: liquids
    help: Floats on water and burns there. Catches from a flame, or at 250 °C.
    tip: Pour it on a pond, and set it alight.
    appeal: 93
    synonyms: [petroleum, diesel]
    color: "#94502c"
    shade: [121, 135]
    density: 0.8
    spread: 3
    traits: [flammable, fuel, greasy]
    capacity: 0.4
    heat: [{above: 250, becomes: blaze}, {below: -30, becomes: frozen oil}]

  - name: brine
    family: liquid
    group: liquids
    help: Salt water. It lies under fresh water, freezes only at -21 °C, and leaves its salt when it boils.
    tip: Grow coral in it. Or put a battery at one end of a pool and a ground at the other, and watch it bubble.
    appeal: 60
    synonyms: [salt water, seawater]
    color: "#2a9fb0"
    shade: [123, 133]
    density: 1.1
    spread: 6
    traits: [wet, salty, transparent]
    conductivity: 0.5
    capacity: 0.9
    cooling: 0.03
    resistance: 50
    refraction: 1.38
    heat: [{above: 108, becomes: boiling brine, latent: 540}, {below: -21, becomes: frozen brine, latent: 60}]
    rules:
      # Current leaves the liquid at the cathode, and enters it at the anode.
      - {touching: anything, except: [liquid, gas], current: {above: 0.0001}, voltage_drop: {above: 0.01}, chance: 0.02,
         becomes: hydrogen}
      - {touching: anything, except: [liquid, gas], current: {above: 0.0001}, voltage_drop: {below: -0.01}, chance: 0.02,
         becomes: chlorine}

  - name: acid
    family: liquid
    group: liquids
    help: Eats whatever is solid or flammable, a cell for a cell. Keep it in glass.
    tip: Pour it on a tower, or on sand that has gold in it. Lye makes it harmless.
    appeal: 92
    synonyms: [hydrochloric acid]
    color: "#a4e034"
    shade: [118, 140]
    glow: 0.15
    density: 1.2
    spread: 4
    traits: [harmful, transparent, acidic]
    capacity: 0.85
    resistance: 12
    refraction: 1.38
    heat: [{above: 108, becomes: acid vapour, latent: 500}, {below: -59, becomes: frozen acid, latent: 60}]
    rules:
      - {touching: solid, chance: 0.06, becomes: empty, other_becomes: empty}
      - {touching: solid, chance: 0.01, becomes: steam, other_becomes: empty}
      - {touching: flammable, chance: 0.06, becomes: empty, other_becomes: empty}

  - name: lava
    family: liquid
    group: liquids
    help: Dense, slow and 1,200 °C. Sets things alight, turns to stone at water, and cools to basalt.
    tip: Pour it into a lake to make new land, or over a forest.
    appeal: 97
    synonyms: [magma]
    color: {over: temperature, stops: {700: "#96301f", 950: "#e2481a", 1150: "#ff7d1f", 1500: "#ffc857"}}
    shade: [112, 146]
    glow: 0.5
    density: 2.55
    spread: 2
    viscosity: 0.6
    temperature: 1200
    conductivity: 0.01
    capacity: 0.6
    cooling: 0.015
    heat: [{below: 1000, becomes: basalt, latent: 260}, {above: 3000, becomes: rock vapour, latent: 6500}]
    rules:
      - {touching: wet, chance: 0.04, becomes: stone, other_becomes: steam, temperature: 300}
      - {touching: flammable, chance: 0.2, other_becomes: fire}

  - name: honey
    family: liquid
    group: liquids
    help: Thick and slow. It heaps up before it levels, and sinks in water.
    tip: Dribble it into water, or add yeast and brew alcohol.
    appeal: 56
    color: "#e0961e"
    shade: [124, 134]
    density: 1.42
    spread: 1
    viscosity: 0.9
    traits: [edible, transparent, sweet]
    capacity: 0.8
    refraction: 1.49
    heat: [{above: 200, becomes: coal, chance: 0.05}, {below: -45, becomes: frozen honey}]

  - name: alcohol
    family: liquid
    group: liquids
    help: Floats even on oil, and burns. It boils at 78 °C, so a still can part it from water.
    tip: Pour water, oil and alcohol into one glass, and they make three layers.
    appeal: 44
    synonyms: [ethanol, spirit]
    color: "#b9a4de"
    shade: [124, 132]
    density: 0.75
    spread: 7
    traits: [flammable, fuel, transparent]
    conductivity: 0.4
    capacity: 0.45
    refraction: 1.36
    heat: [{above: 78, becomes: fumes, latent: 160}, {below: -114, becomes: frozen alcohol, latent: 20}]

  - name: liquid nitrogen
    family: liquid
    group: heat and cold
    help: At -196 °C it freezes what it runs over, and boils away in a cold fog.
    tip: Pour it on a pond, and build on the ice.
    appeal: 74
    synonyms: [ln2]
    color: "#a9e6e8"
    shade: [122, 136]
    density: 0.81
    traits: [transparent]
    spread: 6
    temperature: -196
    conductivity: 0.01
    capacity: 0.4
    emission: 6
    cooling: 0.1
    refraction: 1.2
    heat: [{above: -196, becomes: nitrogen, latent: 38}, {below: -210, becomes: frozen nitrogen, latent: 5}]
