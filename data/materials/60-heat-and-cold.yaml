# A flame is brief and flies away, so a fuel first becomes something that stays and gives off flames: a blaze if it has
# the trait `fuel`, and an ember if it is only `flammable`. All that can light something has the trait `flame`.
materials:
  - name: fire
    family: gas
    group: heat and cold
    help: Flickers upward, heats what it touches, and lights what is flammable. Water puts it out.
    tip: Touch it to wood, oil or gunpowder.
    appeal: 98
    synonyms: [burn]
    color: ["#fff3b8", "#ffc83d", "#ff8a1f", "#e8481c", "#8a2420"]
    shade: [122, 138]
    glow: 1.6
    density: 0.03
    spread: 1
    traits: [flame]
    temperature: 800
    holds: true
    conductivity: 0
    expansion: 2
    emission: 8
    life: [14, 40]
    leaves: smoke
    rules:
      - {touching: wet, becomes: empty, other_becomes: steam}
      - {touching: fuel, other_becomes: blaze}
      - {touching: flammable, side: down, crowd: {of: fuel, count: [0, 0]}, other_becomes: ember}
      - {touching: flammable, side: [up, sideways], chance: 0.3, crowd: {of: fuel, count: [0, 0]}, other_becomes: ember}

  - name: ember
    family: static
    group: heat and cold
    help: Something solid on fire. It feeds flames for two or three seconds, and leaves a little ash.
    hidden: true
    color: ["#ffb347", "#f06a22", "#b5331c", "#5e2320"]
    shade: [104, 150]
    glow: 1
    density: 0.65
    traits: [flame, smouldering]
    temperature: 700
    holds: true
    conductivity: 0
    emission: 3.5
    life: [120, 190]
    leaves: fire
    rules:
      - {touching: wet, chance: 0.5, becomes: wet ash, other_becomes: steam}
      - {below: 600, becomes: ember, temperature: 700} # lit by heat alone, it flares up to its own temperature
      - {touching: flammable, chance: 0.015, other_becomes: ember}
      - {touching: empty, side: up, chance: 0.7, other_becomes: fire}
      - {touching: empty, side: sideways, chance: 0.1, other_becomes: fire}
      - {chance: 0.0006, crowd: {of: flammable, count: [0, 0]}, becomes: ash}

  - name: wet ash
    family: static
    group: heat and cold
    help: An ember that water has put out. It soaks the embers near it, so a burning post stops at the waterline.
    hidden: true
    color: ["#3d3a42", "#a09ca0"]
    shade: [96, 140]
    density: 0.62
    traits: [solid]
    holds: true
    conductivity: 0
    emission: 12
    life: [50, 80]
    leaves: ash
    rules:
      - {touching: smouldering, side: [down, sideways], aux: [0, 15], other_becomes: wet ash, add_aux: 1}
      - {touching: smouldering, side: up, aux: [0, 4], other_becomes: wet ash, add_aux: 1}

  - name: blaze
    family: liquid
    group: heat and cold
    help: Burning oil. It floats and flows, so water carries it along and cannot put it out.
    hidden: true
    color: ["#fff0a8", "#ffc83d", "#ff9a26"]
    glow: 1.4
    density: 0.7
    spread: 3
    traits: [flame]
    temperature: 700
    holds: true
    conductivity: 0
    life: [40, 90]
    leaves: fire
    rules:
      - {touching: fuel, side: [up, sideways], chance: 0.3, other_becomes: blaze}
      - {touching: fuel, side: down, chance: 0.01, other_becomes: blaze}
      - {touching: empty, side: up, chance: 0.9, other_becomes: fire}

  - name: cinder
    family: powder
    group: heat and cold
    help: Burning coal, at 1,200 °C for a quarter of a minute.
    hidden: true
    color: ["#ffc457", "#f2601f", "#a82c1c", "#4a2a2c"]
    shade: [96, 156]
    glow: 0.6
    density: 1.3
    repose: 38
    viscosity: 0.4
    traits: [flame]
    temperature: 1200
    holds: true
    conductivity: 0
    emission: 12
    life: [700, 1100]
    leaves: ash
    rules:
      - {touching: wet, chance: 0.2, becomes: coal, other_becomes: steam, temperature: 110}
      - {below: 1100, becomes: cinder, temperature: 1200} # lit by heat alone, it flares up to its own temperature
      - {touching: empty, side: up, chance: 0.15, other_becomes: fire}

  - name: spark
    family: static
    group: heat and cold
    help: The white flash of a fuse. It stays for half a second, even under water.
    tip: Use it to light a fuse under water.
    appeal: 50
    color: ["#ffffff", "#fff0a8", "#ffb347"]
    glow: 3
    density: 0.04
    traits: [flame]
    temperature: 1000
    holds: true
    conductivity: 0
    toughness: 5 # as the fuse was, or the pressure of its own flames would blow it out
    life: [24, 32]
    leaves: fire
    rules:
      - {touching: empty, chance: 0.1, other_becomes: fire}

  - name: fuse
    family: static
    group: explosives
    help: Carries a spark along any line, even under water, at about 20 cells a second on the level.
    tip: Draw a long, winding line to some dynamite, and light the far end.
    appeal: 82
    synonyms: [wick]
    color: "#b8465a"
    shade: [104, 150]
    density: 1.25
    traits: [solid, flammable]
    capacity: 0.35
    heat: [{above: 250, becomes: spark}]
    rules:
      - {crowd: {of: flame, count: [1, 8]}, chance: 0.3, becomes: spark}

  - name: torch
    family: static
    group: heat and cold
    help: Gives a flame for ever.
    tip: Put it under a pot, or at the foot of a chimney.
    appeal: 80
    synonyms: [burner]
    color: "#d98a3a"
    glow: 0.4
    density: 3.1
    fixed: true
    conductivity: 0
    rules:
      - {touching: empty, side: [up, sideways], chance: 0.6, other_becomes: fire}

  - name: heater
    family: static
    group: heat and cold
    help: Stays at 600 °C, or at the temperature that it is painted with, and has no flame.
    tip: Make it the floor of a pot, and the water boils with no fire.
    appeal: 76
    synonyms: [hot plate, stove]
    color: {over: temperature, stops: {20: "#6e3a44", 600: "#d9423a", 2000: "#ffc46b"}}
    shade: [124, 132]
    density: 3.2
    fixed: true
    temperature: 600
    holds: true
    conductivity: 1
    emission: 4

  - name: ice
    family: static
    group: heat and cold
    help: Frozen water. It cools what it touches, and melts above 0 °C.
    tip: Drop lava on it, or sprinkle it with salt.
    appeal: 91
    color: "#a5d8f3"
    shade: [120, 138]
    density: 0.92
    traits: [solid, frozen, transparent]
    temperature: -20
    conductivity: 0.5
    capacity: 0.5
    cooling: 0.1
    refraction: 1.31
    heat: [{above: 0, becomes: water, latent: 80}]

  - name: snow
    family: powder
    group: powders
    help: Drifts into soft heaps, blows in the wind, floats, and melts above 0 °C.
    tip: Let it fall in front of a fan, and it drifts.
    appeal: 80
    color: "#eef5fb"
    shade: [120, 132]
    density: 0.4
    repose: 50
    viscosity: 0.7
    traits: [solid, frozen]
    temperature: -10
    conductivity: 0.05
    capacity: 0.2
    cooling: 0.15
    heat: [{above: 0, becomes: water, latent: 32}]

  - name: cryo
    family: static
    group: heat and cold
    help: Stays at -150 °C, and freezes the water around it.
    tip: Put it in a pond, and watch the ice grow. Over boiling water, it turns the steam to rain.
    appeal: 70
    synonyms: [cold plate]
    color: "#5fe0f0"
    shade: [120, 136]
    glow: 0.25
    density: 3.3
    fixed: true
    temperature: -150
    holds: true
    conductivity: 1
    emission: 4

  - name: wax
    family: static
    group: solids
    help: Melts at 60 °C, runs, and sets again in drips.
    tip: Hang a block of it above a torch, and it drips.
    appeal: 56
    synonyms: [paraffin, candle]
    color: "#efdfb8"
    shade: [124, 132]
    density: 0.93
    traits: [solid]
    capacity: 0.5
    heat: [{above: 60, becomes: molten wax, latent: 43}]

  - name: molten wax
    family: liquid
    group: heat and cold
    help: Sets below 60 °C, and burns like oil.
    hidden: true
    color: "#f2cf85"
    shade: [124, 132]
    density: 0.9
    spread: 2
    viscosity: 0.4
    temperature: 90
    cooling: 0.4
    traits: [flammable, fuel, transparent]
    capacity: 0.5
    refraction: 1.43
    heat: [{below: 60, becomes: wax, latent: 43}, {above: 245, becomes: blaze}]
