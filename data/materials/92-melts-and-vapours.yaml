# What heat makes of the materials before this file. A cell of vapour is all that a cell of liquid boils into, so its
# `expansion` goes with the molecules in that cell, where steam has 20.
materials:
  - name: molten gold
    like: molten iron
    help: The densest liquid. It sets to grains of gold.
    hidden: true
    color: {over: temperature, stops: {1064: "#ffc233", 1500: "#fff0b0"}}
    density: 17.3
    temperature: 1200
    conductivity: 0.6
    capacity: 0.62
    resistance: 0.031
    heat: [{below: 1064, becomes: gold, latent: 290}, {above: 2970, becomes: gold vapour, latent: 7000}]

  - name: molten sodium
    family: liquid
    group: other states
    help: Bursts into sparks in water, and burns in the air above 290 °C.
    hidden: true
    color: "#dedbc8"
    density: 0.927
    spread: 6
    traits: [metal]
    temperature: 150
    conductivity: 0.3
    capacity: 0.3
    resistance: 0.0096
    heat: [{below: 98, becomes: sodium, latent: 26}, {above: 883, becomes: sodium vapour, latent: 940}]
    rules:
      - {touching: wet, chance: 0.3, becomes: spark, other_becomes: hydrogen}
      - {touching: empty, above: 290, chance: 0.02, becomes: spark}

  - name: molten salt
    family: liquid
    group: other states
    help: Runs like water, and sets to salt below 801 °C.
    hidden: true
    color: "#f7b48c"
    shade: [122, 134]
    density: 1.55
    spread: 6
    temperature: 900
    capacity: 0.44
    cooling: 0.1
    resistance: 2.8
    heat: [{below: 801, becomes: salt, latent: 240}, {above: 1465, becomes: salt vapour, latent: 1100}]
    rules:
      - {touching: anything, except: [liquid, gas], current: {above: 0.0001}, voltage_drop: {above: 0.01}, chance: 0.02,
         becomes: molten sodium}
      - {touching: anything, except: [liquid, gas], current: {above: 0.0001}, voltage_drop: {below: -0.01}, chance: 0.02,
         becomes: chlorine}

  - name: boiling brine
    family: liquid
    group: other states
    help: Brine that has the heat to boil. It rolls up to the surface, and parts into salt and steam.
    hidden: true
    color: "#7cc6cf"
    density: 0.95
    spread: 6
    traits: [wet, salty]
    temperature: 110
    conductivity: 0.02
    capacity: 0.9
    cooling: 0.03
    resistance: 20
    heat: [{below: 108, becomes: brine, latent: 540}, {above: 374, becomes: steam}]
    rules: [{touching: empty, chance: 0.5, becomes: salt, other_becomes: steam, temperature: 110}]

  - name: iron vapour
    family: gas
    group: other states
    help: Boiled iron. It condenses below 2,862 °C.
    hidden: true
    color: "#ffdfae"
    shade: [112, 140]
    density: 0.027
    spread: 4
    temperature: 2902
    conductivity: 0.05
    capacity: 0.75
    expansion: 45
    cooling: 1.2
    heat: [{below: 2862, becomes: molten iron, latent: 10200}]

  - name: copper vapour
    like: iron vapour
    help: Boiled copper. It condenses below 2,562 °C.
    hidden: true
    color: "#8fe6b4"
    density: 0.034
    temperature: 2602
    capacity: 0.63
    expansion: 45
    heat: [{below: 2562, becomes: molten copper, latent: 9000}]

  - name: lead vapour
    like: iron vapour
    help: Boiled lead. It condenses below 1,749 °C.
    hidden: true
    color: "#c9b8d9"
    density: 0.14
    temperature: 1789
    capacity: 0.26
    expansion: 19
    heat: [{below: 1749, becomes: molten lead, latent: 2200}]

  - name: gold vapour
    like: iron vapour
    help: Boiled gold. It condenses below 2,970 °C.
    hidden: true
    color: "#ffe07a"
    density: 0.092
    temperature: 3010
    capacity: 0.44
    expansion: 32
    heat: [{below: 2970, becomes: molten gold, latent: 7000}]

  - name: mercury vapour
    like: iron vapour
    help: Boiled mercury, heavier than air. It condenses below 357 °C.
    hidden: true
    color: "#8fa0b8"
    density: 0.48
    traits: [harmful]
    temperature: 367
    capacity: 0.33
    expansion: 24
    heat: [{below: 357, becomes: mercury, latent: 950}]

  - name: sodium vapour
    like: iron vapour
    help: Boiled sodium. It condenses below 883 °C.
    hidden: true
    color: "#ffb81f"
    density: 0.031
    temperature: 923
    capacity: 0.2
    expansion: 15
    heat: [{below: 883, becomes: molten sodium, latent: 940}]

  - name: salt vapour
    like: iron vapour
    help: Boiled salt. It condenses below 1,465 °C.
    hidden: true
    color: "#ffd0a0"
    density: 0.051
    temperature: 1505
    capacity: 0.24
    expansion: 10
    heat: [{below: 1465, becomes: molten salt, latent: 1100}]

  - name: rock vapour
    like: iron vapour
    help: Boiled rock. It condenses below 3,000 °C.
    hidden: true
    color: "#ffc890"
    density: 0.021
    temperature: 3040
    capacity: 0.6
    expansion: 16
    heat: [{below: 3000, becomes: lava, latent: 6500}]

  - name: glass vapour
    like: iron vapour
    help: Boiled glass. It condenses below 2,950 °C.
    hidden: true
    color: "#ffe9cf"
    density: 0.022
    temperature: 2990
    capacity: 0.55
    expansion: 14
    heat: [{below: 2950, becomes: molten glass, latent: 5500}]

  - name: acid vapour
    like: iron vapour
    help: Boiled acid. It condenses below 108 °C.
    hidden: true
    color: "#b9d482"
    density: 0.08
    traits: [harmful]
    temperature: 118
    capacity: 0.45
    expansion: 20
    heat: [{below: 108, becomes: acid, latent: 500}]
