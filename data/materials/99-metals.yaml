# An alloy is made where two melts touch, and spreads a few cells on into the copper or iron, which are most of it.
# A metal's resistance is 100 times that of a cube of 1 mm, so that a short takes more than a tick to boil it.
materials:
  - name: tin
    family: static
    group: metals
    help: Melts at 232 °C, and makes bronze with molten copper and solder with molten lead. Frost below -30 °C crumbles it.
    tip: Melt it together with copper to make bronze, or touch it with cryo.
    appeal: 30
    synonyms: [pewter]
    color: "#b9bcb4"
    shade: [122, 134]
    density: 7.3
    traits: [solid, metal, reflective]
    conductivity: 0.4
    capacity: 0.4
    cooling: 0.1
    resistance: 0.011
    heat: [{above: 232, becomes: molten tin, latent: 103}, {below: -30, becomes: grey tin, chance: 0.01}]

  - name: grey tin
    family: powder
    group: metals
    help: Tin that the cold has crumbled. It melts back at 232 °C.
    hidden: true
    color: "#6f7470"
    density: 5.8
    traits: [solid]
    capacity: 0.3
    heat: [{above: 232, becomes: molten tin}]

  - name: molten tin
    like: molten iron
    group: other states
    help: Sets to tin, or mixes with molten copper or lead.
    hidden: true
    color: "#d4d6cc"
    density: 6.98
    temperature: 330
    conductivity: 0.4
    capacity: 0.41
    cooling: 0.1
    resistance: 0.048
    heat: [{below: 232, becomes: tin, latent: 103}, {above: 2602, becomes: tin vapour, latent: 4200}]
    rules:
      - {touching: molten copper, chance: 0.5, becomes: molten bronze, other_becomes: molten bronze}
      - {touching: molten lead, chance: 0.5, becomes: molten solder, other_becomes: molten solder}

  - name: tin vapour
    like: iron vapour
    help: Boiled tin. It condenses below 2,602 °C.
    hidden: true
    color: "#c8d0f0"
    density: 0.063
    temperature: 2642
    capacity: 0.3
    expansion: 21
    heat: [{below: 2602, becomes: molten tin, latent: 4200}]

  - name: zinc
    family: static
    group: metals
    help: Gives hydrogen in acid, and corrodes in place of the iron that it touches. With molten copper it makes brass.
    tip: Stand it in acid, catch the bubbles under a cup, and light them.
    appeal: 34
    color: "#8fa3ad"
    shade: [114, 140]
    density: 7.14
    traits: [metal]
    conductivity: 0.55
    capacity: 0.66
    cooling: 0.1
    resistance: 0.0059
    heat: [{above: 420, becomes: molten zinc, latent: 190}]
    rules:
      - {touching: acidic, chance: 0.05, becomes: empty, other_becomes: hydrogen}
      - {touching: rust, chance: 0.2, other_becomes: iron}

  - name: molten zinc
    like: molten iron
    group: other states
    help: Sets to zinc, or mixes with molten copper.
    hidden: true
    color: "#b8c8d0"
    density: 6.57
    temperature: 520
    conductivity: 0.5
    capacity: 0.75
    cooling: 0.1
    resistance: 0.037
    heat: [{below: 420, becomes: zinc, latent: 190}, {above: 907, becomes: zinc vapour, latent: 2780}]
    rules:
      - {touching: molten copper, chance: 0.5, becomes: molten brass, other_becomes: molten brass}

  - name: zinc vapour
    like: iron vapour
    help: Boiled zinc. It condenses below 907 °C.
    hidden: true
    color: "#9fe0d8"
    density: 0.084
    temperature: 947
    capacity: 0.5
    expansion: 36
    heat: [{below: 907, becomes: molten zinc, latent: 2780}]

  - name: aluminium
    family: static
    group: metals
    help: A light metal that mercury rots and lye eats. Melted over rust, it makes thermite.
    tip: Pour a drop of mercury on it.
    appeal: 52
    synonyms: [aluminum]
    color: "#c8d0dc"
    shade: [123, 133]
    density: 2.7
    traits: [solid, metal, reflective]
    conductivity: 0.58
    capacity: 0.58
    cooling: 0.05
    toughness: 18
    resistance: 0.0027
    heat: [{above: 660, becomes: molten aluminium, latent: 256}]
    rules:
      - {touching: mercury, chance: 0.03, becomes: dross}
      - {touching: lye, chance: 0.03, becomes: empty, other_becomes: hydrogen}

  - name: molten aluminium
    like: molten iron
    group: other states
    help: Sets to aluminium, and turns rust to thermite.
    hidden: true
    color: "#ecd8d0"
    density: 2.38
    temperature: 760
    conductivity: 0.55
    capacity: 0.67
    cooling: 0.05
    resistance: 0.024
    heat: [{below: 660, becomes: aluminium, latent: 256}, {above: 2470, becomes: aluminium vapour, latent: 6000}]
    rules:
      - {touching: rust, chance: 0.2, becomes: thermite, other_becomes: thermite}

  - name: aluminium vapour
    like: iron vapour
    help: Boiled aluminium. It condenses below 2,470 °C.
    hidden: true
    color: "#d0e0ff"
    density: 0.015
    temperature: 2510
    capacity: 0.44
    expansion: 32
    heat: [{below: 2470, becomes: molten aluminium, latent: 6000}]

  - name: dross
    family: powder
    group: metals
    help: The pale crust of a metal that has burnt or rotted. It melts to slag at 2,050 °C.
    hidden: true
    color: "#c4c2bc"
    shade: [108, 140]
    density: 1.9
    repose: 44
    traits: [solid]
    conductivity: 0.03
    capacity: 0.4
    heat: [{above: 2050, becomes: lava}]

  - name: tungsten
    family: static
    group: metals
    help: Stands 3,422 °C, so a pot of it holds burning thermite.
    tip: Make a pot of it, and light thermite inside.
    appeal: 46
    synonyms: [wolfram]
    color: {over: temperature, stops: {300: "#5c6068", 900: "#c2401e", 2000: "#ffc46b", 3000: "#fffbe8"}}
    shade: [123, 133]
    density: 19.3
    traits: [metal]
    conductivity: 0.6
    capacity: 0.61
    cooling: 0.05
    toughness: 48
    resistance: 0.0053
    heat: [{above: 3422, becomes: molten tungsten, latent: 1310}]

  - name: molten tungsten
    like: molten iron
    group: other states
    help: The hottest of melts. It sets below 3,422 °C.
    hidden: true
    color: "#fffbe8"
    density: 17.6
    temperature: 3600
    conductivity: 0.6
    capacity: 0.8
    resistance: 0.13
    heat: [{below: 3422, becomes: tungsten, latent: 1310}]

  - name: bronze
    family: static
    group: metals
    help: Copper and tin. Acid and brine only turn its skin green.
    tip: Build a statue, and pour brine over it.
    appeal: 32
    color: {over: aux, stops: {0: "#a8763a", 255: "#4fa58c"}}
    shade: [120, 136]
    density: 8.8
    traits: [metal]
    conductivity: 0.4
    capacity: 0.8
    cooling: 0.05
    toughness: 42
    resistance: 0.014
    heat: [{above: 950, becomes: molten bronze, latent: 420}]
    rules:
      - {touching: [acidic, salty], aux: [0, 254], chance: 0.1, add_aux: 15}

  - name: molten bronze
    like: molten iron
    group: other states
    help: Takes up more molten copper, and sets to bronze.
    hidden: true
    color: "#ffa04a"
    density: 7.9
    temperature: 1150
    conductivity: 0.4
    capacity: 0.95
    resistance: 0.035
    heat: [{below: 950, becomes: bronze, latent: 420}, {above: 2562, becomes: copper vapour, latent: 9000}]
    rules:
      - {touching: molten copper, aux: [0, 2], chance: 0.3, other_becomes: molten bronze, add_aux: 1}

  - name: brass
    family: static
    group: metals
    help: Copper and zinc. Mould, fungus and viruses die where they touch it.
    tip: Put a strip of it in the way of a virus or of mould.
    appeal: 24
    color: "#d4b040"
    shade: [120, 136]
    density: 8.5
    traits: [solid, metal, reflective]
    conductivity: 0.55
    capacity: 0.77
    cooling: 0.05
    resistance: 0.0065
    heat: [{above: 920, becomes: molten brass, latent: 340}]
    rules:
      - {touching: germ, chance: 0.5, other_becomes: empty}

  - name: molten brass
    like: molten iron
    group: other states
    help: Takes up more molten copper, and sets to brass.
    hidden: true
    color: "#ffc65a"
    density: 7.8
    temperature: 1100
    conductivity: 0.55
    capacity: 0.9
    resistance: 0.04
    heat: [{below: 920, becomes: brass, latent: 340}, {above: 2562, becomes: copper vapour, latent: 9000}]
    rules:
      - {touching: molten copper, aux: 0, chance: 0.3, other_becomes: molten brass, add_aux: 1}

  - name: steel
    family: static
    group: metals
    help: Iron with carbon, from graphite. It stands blasts that break iron, and brine does not rust it.
    tip: Build a cannon or a boiler with it.
    appeal: 74
    color: {over: temperature, stops: {200: "#8c9bb0", 300: "#5a68a8", 550: "#8e3a34", 900: "#e8541e", 1450: "#ffc46b"}}
    shade: [124, 132]
    density: 7.85
    traits: [solid, metal]
    conductivity: 0.45
    capacity: 0.9
    cooling: 0.05
    toughness: 58
    resistance: 0.017
    heat: [{above: 1480, becomes: molten steel, latent: 470}]

  - name: molten steel
    like: molten iron
    group: other states
    help: Takes up more molten iron, and sets to steel.
    hidden: true
    color: {over: temperature, stops: {1480: "#ffbe6a", 2000: "#fff8e0"}}
    density: 6.95
    heat: [{below: 1480, becomes: steel, latent: 470}, {above: 2862, becomes: iron vapour, latent: 10200}]
    rules:
      - {touching: molten iron, aux: [0, 7], chance: 0.3, other_becomes: molten steel, add_aux: 1}

  - name: solder
    family: static
    group: metals
    help: Tin and lead. It melts at 183 °C, sooner than either, and runs into a gap in a wire to mend it.
    tip: Lay it above a gap in a wire, and heat it until it runs in.
    appeal: 22
    color: "#9aa0a0"
    shade: [120, 136]
    density: 8.4
    traits: [solid, metal]
    conductivity: 0.35
    capacity: 0.35
    cooling: 0.1
    resistance: 0.015
    heat: [{above: 183, becomes: molten solder, latent: 85}]

  - name: molten solder
    like: molten iron
    group: other states
    help: Sets to solder below 183 °C.
    hidden: true
    color: "#c8cccc"
    density: 8.0
    temperature: 300
    conductivity: 0.35
    capacity: 0.4
    cooling: 0.1
    resistance: 0.05
    heat: [{below: 183, becomes: solder, latent: 85}, {above: 1749, becomes: lead vapour, latent: 2200}]

  - name: silver
    family: static
    group: metals
    help: The best conductor. Sulfur blackens it, and mercury dissolves it into amalgam.
    tip: Sprinkle sulfur on it, or pour peroxide over it.
    appeal: 36
    color: {over: aux, stops: {0: "#e0e4ea", 255: "#3c3640"}}
    shade: [123, 133]
    density: 10.5
    traits: [solid, metal, reflective, catalyst]
    conductivity: 1
    capacity: 0.59
    cooling: 0.05
    resistance: 0.0016
    heat: [{above: 962, becomes: molten silver, latent: 263}]
    rules:
      - {touching: [sulfur, sulfur dioxide, egg], aux: [0, 254], chance: 0.1, add_aux: 15}
      - {touching: mercury, below: 300, chance: 0.02, becomes: amalgam, other_becomes: empty}

  - name: molten silver
    like: molten iron
    group: other states
    help: Sets to silver below 962 °C.
    hidden: true
    color: "#ffd8b8"
    density: 9.3
    temperature: 1100
    conductivity: 0.69
    capacity: 0.69
    resistance: 0.017
    heat: [{below: 962, becomes: silver, latent: 263}, {above: 2162, becomes: silver vapour, latent: 5200}]

  - name: silver vapour
    like: iron vapour
    help: Boiled silver. It condenses below 2,162 °C.
    hidden: true
    color: "#b8e8d8"
    density: 0.067
    temperature: 2202
    capacity: 0.43
    expansion: 31
    heat: [{below: 2162, becomes: molten silver, latent: 5200}]

  - name: amalgam
    family: powder
    group: metals
    help: A paste of silver and mercury. Roasting drives the mercury off, and leaves solid silver.
    hidden: true
    color: "#8f98a8"
    shade: [112, 146]
    density: 12
    repose: 55
    viscosity: 0.8
    traits: [solid, metal]
    conductivity: 0.4
    capacity: 0.5
    resistance: 0.04
    heat: [{above: 962, becomes: molten silver}]
    rules:
      - {touching: [empty, gas], except: mercury vapour, above: 357, chance: 0.05, becomes: silver,
         other_becomes: mercury vapour, temperature: 400}

  - name: platinum
    family: static
    group: metals
    help: A catalyst. It joins hydrogen and oxygen into water with no bang, and cleans smoke. Acid leaves it.
    tip: Put it at the bottom of a glass of peroxide.
    appeal: 26
    color: "#cfcac0"
    shade: [124, 132]
    density: 21.45
    traits: [metal, reflective, catalyst]
    conductivity: 0.45
    capacity: 0.68
    cooling: 0.05
    toughness: 30
    resistance: 0.011
    heat: [{above: 1768, becomes: molten platinum, latent: 580}]
    rules:
      - {touching: oxyhydrogen, chance: 0.3, other_becomes: water, warms: 5}
      - {touching: smoke, chance: 0.3, other_becomes: carbon dioxide}

  - name: molten platinum
    like: molten iron
    group: other states
    help: Sets to platinum below 1,768 °C.
    hidden: true
    color: "#fff0d0"
    density: 19.8
    temperature: 1900
    conductivity: 0.45
    capacity: 0.85
    resistance: 0.09
    heat: [{below: 1768, becomes: platinum, latent: 580}]

  - name: gallium
    family: static
    group: metals
    help: A metal that melts on a warm day, at 30 °C.
    tip: Draw a spoon of it, and pour hot water over that.
    appeal: 40
    color: "#a4b8d0"
    shade: [122, 134]
    density: 5.91
    traits: [solid, metal, reflective]
    conductivity: 0.35
    capacity: 0.52
    resistance: 0.014
    heat: [{above: 30, becomes: molten gallium, latent: 113}]

  - name: molten gallium
    like: molten iron
    group: other states
    help: Sets to gallium below 30 °C.
    hidden: true
    color: "#c4d8f0"
    density: 6.1
    temperature: 45
    conductivity: 0.3
    capacity: 0.58
    cooling: 0.2
    resistance: 0.026
    heat: [{below: 30, becomes: gallium, latent: 113}, {above: 2400, becomes: gallium vapour, latent: 5300}]

  - name: gallium vapour
    like: iron vapour
    help: Boiled gallium. It condenses below 2,400 °C.
    hidden: true
    color: "#b8a8f0"
    density: 0.04
    temperature: 2440
    capacity: 0.45
    expansion: 31
    heat: [{below: 2400, becomes: molten gallium, latent: 5300}]

  - name: potassium
    family: powder
    group: metals
    help: Sodium's fiercer cousin. It explodes the moment that it is wet.
    tip: Drop one pinch into a pond.
    appeal: 70
    color: "#b8a8cc"
    density: 0.86
    traits: [solid, metal]
    conductivity: 0.15
    capacity: 0.16
    resistance: 0.007
    heat: [{above: 440, becomes: spark}]
    rules:
      - {touching: wet, chance: 0.3, becomes: fire, other_becomes: hydrogen, explodes: 6}

  - name: magnesium
    family: static
    group: metals
    help: Burns blinding white at 3,100 °C, and goes on burning under water.
    tip: Draw a ribbon that dips into a pond, and put a torch beside its dry end.
    appeal: 68
    color: "#b4b8ac"
    shade: [116, 138]
    density: 1.74
    traits: [solid, metal]
    conductivity: 0.4
    capacity: 0.42
    resistance: 0.0044
    heat: [{above: 630, becomes: burning magnesium}]
    rules:
      - {touching: fire, chance: 0.3, becomes: burning magnesium}
      - {crowd: {of: flame}, chance: 0.06, becomes: burning magnesium}

  - name: burning magnesium
    family: static
    group: metals
    help: It tears water apart for its oxygen, and leaves dross.
    hidden: true
    color: ["#ffffff", "#f0f4ff", "#ffe9c0"]
    glow: 6
    density: 1.7
    traits: [flame]
    temperature: 3100
    holds: true
    conductivity: 0
    emission: 20
    life: [80, 120]
    leaves: dross
    rules:
      - {below: 3000, becomes: burning magnesium, temperature: 3100}
      - {touching: wet, chance: 0.02, other_becomes: hydrogen}
      - {touching: empty, side: up, chance: 0.1, other_becomes: white flame}

  - name: steel wool
    family: static
    group: metals
    help: Iron so fine that a flame or a battery sets it smouldering away to rust.
    tip: Light a corner, or lay a short strand between a battery and a ground.
    appeal: 48
    synonyms: [wire wool]
    color: "#747a84"
    shade: [80, 176]
    density: 0.4
    traits: [solid, metal, ferrous]
    conductivity: 0.02
    capacity: 0.05
    resistance: 2
    heat: [{above: 400, becomes: burning wool}]
    rules:
      - {touching: fire, becomes: burning wool}
      - {crowd: {of: flame}, chance: 0.15, becomes: burning wool}

  - name: burning wool
    family: static
    group: metals
    help: It glows for half a second, and leaves rust.
    hidden: true
    color: ["#fff0b0", "#ff8a2a", "#a4552f"]
    glow: 2
    density: 0.4
    traits: [flame]
    temperature: 900
    holds: true
    conductivity: 0
    life: [24, 40]
    leaves: rust

  - name: ore
    family: powder
    group: metals
    help: Green stones. Glowing coals smelt them to copper.
    tip: Mix it with coal in a pot of brick, and light the coal.
    appeal: 28
    synonyms: [malachite, copper ore]
    color: "#2f9a78"
    shade: [84, 160]
    density: 3.9
    repose: 40
    traits: [solid]
    capacity: 0.7
    heat: [{above: 1326, becomes: lava}]
    rules:
      - {touching: cinder, above: 700, chance: 0.05, becomes: molten copper}
      - {touching: molten copper, above: 700, chance: 0.02, becomes: molten copper}

  - name: superconductor
    family: static
    group: metals
    help: Insulates until it is colder than -181 °C, as in liquid nitrogen, and then conducts with no loss.
    tip: Put it in the wire to a lamp, and pour liquid nitrogen over it.
    appeal: 20
    synonyms: [ybco]
    color: {over: aux, stops: {0: "#33384a", 255: "#6fc8ff"}}
    shade: [122, 134]
    density: 6.3
    traits: [solid]
    conductivity: 0.3
    capacity: 0.4
    cooling: 0.02
    resistance: 0.000001
    heat: [{above: 1000, becomes: dross}]
    rules:
      - {below: -181, turns_on: true}
