# Rules name traits, so that a copy of a material reacts as the original does:
#   acidic    turns the indicator red, and is spent on what is alkaline
#   alkaline  turns the indicator blue
#   catalyst  parts peroxide, and is not used up
#   ferrous   rusts in damp oxygen
#   germ      is killed by bleach and by brass
#   greasy    is made into soap by lye, and washed away by soap
# A weak solution freezes to plain ice, and boils to plain steam.
materials:
  - name: oxygen
    family: gas
    group: gases
    help: Makes any fire white-hot, and rusts wet iron. With hydrogen it burns to water.
    tip: Paint it round a fire, and put some iron in the flames.
    appeal: 78
    synonyms: [o2]
    color: "#5c8fb8"
    shade: [114, 142]
    density: 0.166
    spread: 4
    conductivity: 0.02
    capacity: 0.02
    expansion: 13
    cooling: 1
    heat: [{below: -183, becomes: liquid oxygen, latent: 58}]
    rules:
      - {touching: flame, except: gas, chance: 0.5, becomes: white flame}
      - {touching: fire, becomes: empty, other_becomes: white flame}
      - {touching: hydrogen, chance: 0.5, becomes: empty, other_becomes: oxyhydrogen}
      - {touching: ferrous, crowd: {of: wet, around: other}, chance: 0.05, becomes: empty, other_becomes: rust}

  - name: white flame
    like: fire
    help: A flame that has oxygen. At 2,600 °C it melts iron.
    hidden: true
    color: ["#ffffff", "#d6ecff", "#fff3b8", "#ffc83d"]
    glow: 2.5
    temperature: 2600
    emission: 100

  - name: oxyhydrogen
    like: hydrogen
    help: Hydrogen mixed with oxygen. It explodes twice as far, and leaves only water.
    hidden: true
    color: "#7f9fd8"
    density: 0.062
    explosive: 4
    heat: [{below: -253, becomes: liquid hydrogen}]

  - name: chlorine
    family: gas
    group: gases
    help: A heavy poison that withers plants. With sodium it makes salt, and with hydrogen, in the light, acid.
    tip: Pour it over a garden, or over sodium.
    appeal: 50
    synonyms: [poison gas]
    color: "#a9bf3f"
    shade: [112, 142]
    density: 0.37
    spread: 4
    traits: [harmful]
    conductivity: 0.02
    capacity: 0.03
    expansion: 8
    cooling: 1
    heat: [{below: -34, becomes: liquid chlorine, latent: 107}]
    rules:
      - {touching: organic, chance: 0.05, becomes: empty, other_becomes: remains}
      - {touching: [sodium, molten sodium], below: 700, chance: 0.2, becomes: fire, other_becomes: salt}
      - {touching: hydrogen, light: {above: 0.5}, chance: 0.01, becomes: empty, other_becomes: acid}

  - name: liquid chlorine
    like: liquid methane
    help: Boils above -34 °C.
    hidden: true
    color: "#d0c830"
    density: 1.56
    traits: [harmful]
    temperature: -50
    heat: [{above: -34, becomes: chlorine, latent: 107}, {below: -102, becomes: frozen chlorine, latent: 34}]

  - name: frozen chlorine
    like: frozen oil
    help: It melts above -102 °C.
    hidden: true
    color: "#e0dc80"
    density: 1.9
    traits: [harmful]
    temperature: -122
    heat: [{above: -102, becomes: liquid chlorine, latent: 34}]

  - name: propane
    family: gas
    group: gases
    help: Sinks, creeps along the ground into cellars, and explodes there at a touch of flame.
    tip: Pour it at the top of a slope, with a torch at the bottom.
    appeal: 66
    synonyms: [lpg]
    color: "#8f7a52"
    shade: [110, 142]
    density: 0.228
    spread: 5
    traits: [flammable]
    conductivity: 0.02
    capacity: 0.04
    expansion: 5
    cooling: 1
    explosive: 2
    ignition: 470
    leaves: fire
    heat: [{below: -42, becomes: liquid propane, latent: 59}]

  - name: liquid propane
    like: liquid methane
    help: Boils above -42 °C into a gas that explodes.
    hidden: true
    color: "#bfa878"
    density: 0.58
    temperature: -60
    heat: [{above: -42, becomes: propane, latent: 59}, {below: -188, becomes: frozen propane, latent: 11}]

  - name: frozen propane
    like: frozen methane
    help: It melts above -188 °C.
    hidden: true
    color: "#d8c8a4"
    density: 0.76
    temperature: -208
    heat: [{above: -188, becomes: liquid propane, latent: 11}]

  - name: neon
    family: gas
    group: gases
    help: Fill a glass tube with it, and it shines red while a current passes.
    tip: Fill a sealed glass tube that has a battery at one end and a ground at the other.
    appeal: 56
    color: {over: current, stops: {0: "#4a3038", 0.00005: "#ff5a2e"}}
    shade: [122, 134]
    glow: 1.5
    density: 0.104
    spread: 4
    capacity: 0.02
    cooling: 2
    resistance: 2000
    heat: [{below: -246, becomes: frozen neon, latent: 29}]

  - name: frozen neon
    like: frozen methane
    help: It turns back to gas above -246 °C.
    hidden: true
    color: "#f0b8a8"
    density: 1.44
    temperature: -260
    heat: [{above: -246, becomes: neon, latent: 29}]

  - name: liquid oxygen
    family: liquid
    group: chemistry
    help: Boils at -183 °C. It soaks whatever can burn, and makes an explosive of it.
    tip: Pour it on coal, and then bring a flame.
    appeal: 62
    synonyms: [lox]
    color: "#7fb4f5"
    shade: [122, 136]
    density: 1.14
    spread: 6
    traits: [transparent]
    temperature: -190
    conductivity: 0.01
    capacity: 0.46
    cooling: 0.1
    refraction: 1.22
    heat: [{above: -183, becomes: oxygen, latent: 58}, {below: -219, becomes: frozen oxygen, latent: 4}]
    rules:
      - {touching: flammable, except: gas, chance: 0.2, becomes: empty, other_becomes: oxyliquit}

  - name: oxyliquit
    family: powder
    group: chemistry
    help: Fuel that liquid oxygen has soaked. It explodes as dynamite does.
    hidden: true
    color: "#3c4a6c"
    shade: [96, 160]
    density: 1.5
    temperature: -150
    capacity: 0.6
    explosive: 6
    ignition: 150
    leaves: blast gas

  - name: frozen oxygen
    like: frozen methane
    help: It melts above -219 °C.
    hidden: true
    color: "#b0d0fa"
    density: 1.3
    temperature: -239
    heat: [{above: -219, becomes: liquid oxygen, latent: 4}]

  - name: lye
    family: liquid
    group: chemistry
    help: A strong base. It turns acid to hot brine and grease to soap, eats aluminium, and under a current gives oxygen.
    tip: Pour it into acid, or over butter to make soap.
    appeal: 50
    synonyms: [caustic soda, sodium hydroxide, alkali]
    color: "#8f7fe0"
    shade: [122, 134]
    density: 1.22
    spread: 5
    traits: [alkaline, harmful, transparent]
    conductivity: 0.5
    capacity: 1.05
    resistance: 25
    refraction: 1.39
    heat: [{above: 108, becomes: steam, latent: 540}, {below: -26, becomes: ice, latent: 60}]
    rules:
      - {touching: acidic, chance: 0.3, becomes: brine, other_becomes: brine, temperature: 60}
      - {touching: greasy, chance: 0.03, becomes: empty, other_becomes: soap}
      - {touching: chlorine, chance: 0.1, becomes: bleach, other_becomes: empty}
      - {touching: anything, except: [liquid, gas], current: {above: 0.0001}, voltage_drop: {above: 0.01},
         chance: 0.02, becomes: hydrogen}
      - {touching: anything, except: [liquid, gas], current: {above: 0.0001}, voltage_drop: {below: -0.01},
         chance: 0.01, becomes: oxygen}

  - name: vinegar
    family: liquid
    group: chemistry
    help: A mild acid. It fizzes with baking soda, curdles milk and cleans off rust, and leaves the iron alone.
    tip: Pour it on baking soda, or into milk.
    appeal: 80
    synonyms: [acetic acid]
    color: "#c9a070"
    shade: [123, 133]
    density: 1.01
    spread: 6
    traits: [wet, acidic, transparent]
    conductivity: 0.5
    cooling: 0.03
    resistance: 6000
    refraction: 1.34
    heat: [{above: 101, becomes: steam, latent: 540}, {below: -2, becomes: ice, latent: 80}]
    rules:
      - {touching: rust, chance: 0.02, becomes: water, other_becomes: empty}

  - name: indicator
    family: liquid
    group: chemistry
    help: Green until it meets an acid, which turns it red, or a base, which turns it blue.
    tip: Fill two glasses. Drop vinegar into one, and baking soda into the other.
    appeal: 66
    synonyms: [litmus, ph]
    color: {over: aux, stops: {0: "#e8384a", 128: "#58b868", 255: "#5a3fd8"}}
    shade: [123, 133]
    density: 0.99
    spread: 6
    traits: [wet]
    conductivity: 0.5
    cooling: 0.03
    aux: 128
    heat: [{above: 100, becomes: steam, latent: 540}, {below: 0, becomes: ice, latent: 80}]
    rules:
      - {touching: acidic, aux: [1, 255], crowd: {of: alkaline, count: [0, 0]}, set_aux: 0}
      - {touching: alkaline, aux: [0, 254], crowd: {of: acidic, count: [0, 0]}, set_aux: 255}
      - {touching: indicator, aux: 128, other_aux: 0, chance: 0.2, set_aux: 0}
      - {touching: indicator, aux: 128, other_aux: 255, chance: 0.2, set_aux: 255}

  - name: baking soda
    family: powder
    group: chemistry
    help: Fizzes with any acid. In a fire it gives off carbon dioxide, which puts the fire out.
    tip: Pour it into vinegar, or on a fire.
    appeal: 78
    synonyms: [bicarbonate, baking powder]
    color: "#e4ecf0"
    shade: [120, 134]
    density: 2.2
    repose: 38
    traits: [alkaline, leaven]
    capacity: 0.55
    heat: [{above: 150, becomes: carbon dioxide, latent: 60}]
    rules:
      - {touching: acidic, chance: 0.3, becomes: carbon dioxide, other_becomes: water}
      - {touching: flame, chance: 0.5, becomes: carbon dioxide, other_becomes: smoke}

  - name: limestone
    family: static
    group: solids
    help: Fizzes away even in vinegar. A kiln at 900 °C burns it to quicklime.
    tip: Build a hill of it, and drip acid on top to carve a cave.
    appeal: 32
    synonyms: [marble, calcium carbonate]
    color: "#cfc6a8"
    shade: [116, 138]
    density: 2.7
    traits: [rock]
    conductivity: 0.15
    capacity: 0.55
    rubble: gravel
    heat: [{above: 900, becomes: quicklime, latent: 200}]
    rules:
      - {touching: acidic, chance: 0.05, becomes: carbon dioxide, other_becomes: water}
      - {touching: empty, above: 850, chance: 0.05, becomes: quicklime, other_becomes: carbon dioxide, temperature: 850}

  - name: quicklime
    family: powder
    group: chemistry
    help: Water slakes it with heat enough to boil, and no flame.
    tip: Pour a little water on a heap of it.
    appeal: 46
    synonyms: [lime, calcium oxide]
    color: {over: temperature, stops: {900: "#e6e2cf", 1800: "#ffffff"}}
    shade: [118, 136]
    density: 3.3
    repose: 40
    traits: [solid, alkaline, harmful]
    conductivity: 0.3
    capacity: 0.6
    heat: [{above: 2613, becomes: lava}]
    rules:
      - {touching: wet, chance: 0.1, becomes: slaked lime, other_becomes: steam, temperature: 300}

  - name: slaked lime
    family: powder
    group: chemistry
    help: Takes carbon dioxide out of the air, and sets with it to limestone.
    hidden: true
    synonyms: [calcium hydroxide]
    color: "#d2dcd0"
    shade: [120, 134]
    density: 2.2
    repose: 44
    traits: [alkaline]
    conductivity: 0.3
    capacity: 0.62
    heat: [{above: 580, becomes: quicklime, latent: 200}]
    rules:
      - {touching: carbon dioxide, chance: 0.05, becomes: limestone, other_becomes: empty}
      - {touching: acidic, chance: 0.2, becomes: empty, other_becomes: brine}

  - name: sulfur
    family: powder
    group: chemistry
    help: Melts blood-red, and burns blue to a gas that makes acid of water.
    tip: Light a heap beside a pond, and see what the fumes make of the water.
    appeal: 58
    synonyms: [sulphur, brimstone]
    color: "#e8dc3a"
    shade: [112, 140]
    density: 2.07
    conductivity: 0.03
    capacity: 0.35
    heat: [{above: 115, becomes: molten sulfur, latent: 27}]
    rules:
      - {touching: fire, becomes: burning sulfur}
      - {crowd: {of: flame}, chance: 0.1, becomes: burning sulfur}

  - name: molten sulfur
    family: liquid
    group: other states
    help: Sets below 115 °C, and lights at 232.
    hidden: true
    color: "#b8341e"
    density: 1.8
    spread: 2
    viscosity: 0.5
    temperature: 140
    conductivity: 0.03
    capacity: 0.43
    heat: [{below: 115, becomes: sulfur, latent: 27}, {above: 232, becomes: burning sulfur}]
    rules:
      - {crowd: {of: flame}, chance: 0.1, becomes: burning sulfur}

  - name: burning sulfur
    family: liquid
    group: chemistry
    help: It burns low and blue, and leaves sulfur dioxide.
    hidden: true
    color: ["#9ab8ff", "#3f5cf0", "#2a2f9a"]
    glow: 1.5
    density: 1.75
    spread: 1
    viscosity: 0.7
    traits: [flame]
    temperature: 400
    holds: true
    conductivity: 0
    life: [60, 120]
    leaves: sulfur dioxide

  - name: sulfur dioxide
    family: gas
    group: chemistry
    help: A choking, heavy gas. It turns water to acid.
    hidden: true
    color: ["#a8a060", "#4a4a38"]
    density: 0.33
    traits: [harmful]
    conductivity: 0.02
    capacity: 0.03
    cooling: 1
    life: [600, 900]
    rules:
      - {touching: fresh, chance: 0.05, becomes: empty, other_becomes: acid}

  - name: saltpetre
    family: powder
    group: chemistry
    help: With sulfur and charcoal it makes gunpowder. Above 400 °C it gives off oxygen.
    tip: Sprinkle it in thin layers with sulfur and charcoal, and then bring a flame.
    appeal: 44
    synonyms: [saltpeter, potassium nitrate, nitre]
    color: "#d9cfe0"
    shade: [116, 138]
    density: 2.11
    traits: [solid]
    capacity: 0.48
    heat: [{above: 400, becomes: oxygen, latent: 50}]
    rules:
      - {touching: charcoal, crowd: {of: sulfur}, chance: 0.1, becomes: gunpowder, other_becomes: gunpowder}
      - {touching: sulfur, crowd: {of: gunpowder}, chance: 0.1, becomes: gunpowder, other_becomes: gunpowder}

  - name: charcoal
    family: powder
    group: powders
    help: Soaks up smoke and poison gas, and clears inky water. It floats, and lights more readily than coal.
    tip: Pour it into inky water, or light it under a pan.
    appeal: 36
    synonyms: [carbon]
    color: "#2b2826"
    shade: [96, 176]
    density: 0.45
    repose: 40
    traits: [solid, flammable]
    conductivity: 0.03
    capacity: 0.11
    heat: [{above: 350, becomes: cinder}]
    rules:
      - {touching: [smoke, chlorine, sulfur dioxide], chance: 0.3, other_becomes: empty}
      - {touching: ink, chance: 0.1, other_becomes: water}
      - {touching: flame, chance: 0.1, becomes: cinder}

  - name: phosphorus
    family: powder
    group: chemistry
    help: Glows, and catches fire by itself in the air. Keep it under water.
    tip: Keep it at the bottom of a tank, and then let the water out.
    appeal: 64
    synonyms: [white phosphorus]
    color: "#f0e6b0"
    glow: 0.5
    density: 1.82
    traits: [harmful]
    capacity: 0.33
    heat: [{above: 44, becomes: spark, chance: 0.05}]
    rules:
      - {touching: [empty, oxygen], chance: 0.003, becomes: spark}
      - {crowd: {of: flame}, chance: 0.2, becomes: spark}

  - name: peroxide
    family: liquid
    group: chemistry
    help: Rust, yeast, silver or platinum parts it into oxygen and warm water.
    tip: Drop yeast or rust into a glass of it, and hold a flame in the bubbles.
    appeal: 54
    synonyms: [hydrogen peroxide]
    color: "#9fd8d8"
    shade: [123, 133]
    density: 1.13
    spread: 6
    traits: [wet, transparent]
    conductivity: 0.5
    capacity: 0.9
    refraction: 1.36
    heat: [{above: 108, becomes: oxygen, latent: 200}, {below: -33, becomes: ice, latent: 60}]
    rules:
      - {touching: catalyst, chance: 0.2, becomes: oxygen, emits: water, push: 40}

  - name: bleach
    family: liquid
    group: chemistry
    help: Kills mould, fungus and viruses, and whitens ink. Acid drives chlorine out of it.
    tip: Pour it on mould, or into inky water.
    appeal: 36
    synonyms: [disinfectant]
    color: "#d8e8b0"
    shade: [123, 133]
    density: 1.09
    spread: 6
    traits: [wet, alkaline, harmful]
    conductivity: 0.5
    heat: [{above: 102, becomes: steam, latent: 540}, {below: -6, becomes: ice, latent: 80}]
    rules:
      - {touching: germ, chance: 0.3, other_becomes: empty}
      - {touching: ink, chance: 0.2, other_becomes: water}
      - {touching: acidic, chance: 0.2, becomes: chlorine, other_becomes: brine}

  - name: carbide
    family: powder
    group: chemistry
    help: Grey lumps that bubble with methane in water.
    tip: Drop it into a pond, and light the bubbles.
    appeal: 48
    synonyms: [aluminium carbide]
    color: "#6f6a78"
    shade: [96, 156]
    density: 2.36
    repose: 40
    traits: [solid]
    capacity: 0.46
    heat: [{above: 2200, becomes: dross}]
    rules:
      - {touching: wet, chance: 0.02, other_becomes: methane}
      - {touching: wet, chance: 0.007, becomes: dross, other_becomes: methane}

  - name: hot ice
    family: liquid
    group: chemistry
    help: One grain of anything sets the whole pool to warm crystals. Heat melts them again.
    tip: Fill a bowl, and drop in one grain of sand.
    appeal: 74
    synonyms: [sodium acetate, hand warmer]
    color: "#a8c8c0"
    shade: [124, 132]
    density: 1.28
    spread: 4
    traits: [transparent]
    conductivity: 0.4
    capacity: 0.9
    refraction: 1.4
    heat: [{above: 122, becomes: steam, latent: 500}, {below: -20, becomes: hot ice crystal}]
    rules:
      - {touching: powder, below: 55, becomes: hot ice crystal}
      - {touching: hot ice crystal, below: 55, chance: 0.3, becomes: hot ice crystal}

  - name: hot ice crystal
    family: static
    group: chemistry
    help: It forms at 54 °C, and melts above 58.
    hidden: true
    color: "#e4f2ea"
    shade: [104, 140]
    density: 1.45
    traits: [solid]
    temperature: 54
    conductivity: 0.02
    capacity: 0.7
    heat: [{above: 58, becomes: hot ice, latent: 80}]

  - name: blue vitriol
    family: liquid
    group: chemistry
    help: Plates iron and zinc with copper. Under a current, it grows copper from the cathode.
    tip: Stand an iron bar in it.
    appeal: 42
    synonyms: [copper sulfate, electroplating]
    color: "#1f58e8"
    shade: [122, 134]
    density: 1.18
    spread: 6
    traits: [wet]
    conductivity: 0.5
    resistance: 220
    heat: [{above: 101, becomes: steam, latent: 540}, {below: -2, becomes: ice, latent: 80}]
    rules:
      - {touching: [ferrous, zinc], chance: 0.03, becomes: water, other_becomes: copper}
      - {touching: static, current: {above: 0.0001}, voltage_drop: {above: 0.01}, chance: 0.01, becomes: copper}
