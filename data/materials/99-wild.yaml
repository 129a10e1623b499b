# More that lives, more that explodes, and some things that exist only in stories.
materials:
  - name: algae
    family: powder
    group: life
    help: Spreads over the top of a pond. In the light it turns carbon dioxide into oxygen.
    tip: Drop a pinch on a pond.
    appeal: 46
    synonyms: [pond scum]
    color: "#4fb070"
    shade: [100, 148]
    density: 0.95
    repose: 25
    traits: [edible]
    capacity: 0.9
    heat: [{above: 70, becomes: remains}]
    rules:
      - {touching: fresh, crowd: {of: empty, count: [2, 8], around: other}, chance: 0.01, other_becomes: algae}
      - {touching: carbon dioxide, light: {above: 0.3}, chance: 0.05, other_becomes: oxygen}

  - name: coral
    family: static
    group: life
    help: Branches out through brine. Water warmer than 35 °C bleaches it to limestone.
    tip: Put a few specks at the bottom of a sea of brine.
    appeal: 62
    color: "#f8786c"
    shade: [104, 150]
    density: 2.6
    traits: [solid]
    conductivity: 0.3
    capacity: 0.55
    heat: [{above: 35, becomes: limestone, chance: 0.02}]
    rules:
      - {touching: salty, side: up, aux: [0, 24], chance: 0.02,
         crowd: {of: coral, count: [1, 2], around: other}, other_becomes: coral, add_aux: 1}
      - {touching: salty, side: sideways, aux: [0, 24], chance: 0.008,
         crowd: {of: coral, count: [1, 2], around: other}, other_becomes: coral, add_aux: 1}

  - name: cactus
    family: organic
    group: life
    help: Grows from dry sand with no water, and pricks the dots that touch it.
    tip: Put a speck on a dune.
    appeal: 58
    color: "#5a9a68"
    shade: [104, 148]
    traits: [flammable, harmful]
    capacity: 0.8
    heat: [{above: 250, becomes: ember}, {below: -8, becomes: remains, chance: 0.02}]
    rules:
      - {touching: sand, side: down, aux: 0, chance: 0.03, set_aux: 1}
      - {touching: cactus, side: down, aux: 0, other_aux: 1, chance: 0.1, set_aux: 1}
      - {touching: empty, side: up, aux: [1, 12], chance: 0.03, other_becomes: cactus, add_aux: 1}
      # An arm grows two cells out, with an aux of 105 and then 205, and turns up.
      - {touching: empty, side: sideways, aux: 5, chance: 0.02, other_becomes: cactus, add_aux: 100}
      - {touching: empty, side: sideways, aux: 105, chance: 0.03, other_becomes: cactus, add_aux: 100}
      - {touching: empty, side: up, aux: [205, 208], chance: 0.03, other_becomes: cactus, add_aux: 1}

  - name: bamboo
    family: organic
    group: life
    help: Shoots straight up from soil, faster than any other plant, and cracks like a gun in a fire.
    tip: Plant a row on soil, let it grow, and set fire to it.
    appeal: 64
    synonyms: [cane]
    color: "#a4c048"
    shade: [100, 150]
    traits: [flammable]
    capacity: 0.35
    toughness: 8
    heat: [{above: 300, becomes: ember}]
    rules:
      - {touching: supports_growth, side: down, aux: 0, chance: 0.1, set_aux: 1}
      - {touching: bamboo, side: down, aux: 0, other_aux: 1, chance: 0.3, set_aux: 1}
      - {touching: empty, side: up, aux: [1, 120], chance: 0.3, other_becomes: bamboo, add_aux: 2}
      - {touching: empty, side: up, aux: [1, 120], chance: 0.1, other_becomes: bamboo, add_aux: 8}
      - {touching: flame, chance: 0.03, becomes: fire, explodes: 2}

  - name: mould
    family: organic
    group: life
    help: Spreads over bread, cheese, meat and other food, unless that is kept cold.
    tip: Put a speck on bread or cheese.
    appeal: 30
    synonyms: [mold]
    color: ["#e4ecdc", "#5a9a88", "#2f4a44"]
    shade: [100, 152]
    traits: [flammable, germ]
    capacity: 0.6
    life: [500, 800]
    heat: [{above: 70, becomes: empty}]
    rules:
      - {touching: perishable, other_temperature: {above: 5}, chance: 0.02, other_becomes: mould}

  - name: termite
    family: powder
    group: life
    help: Tunnels through wood and paper, breeds there, and leaves sawdust. It starves in ten seconds without them.
    tip: Drop a few on a wooden house.
    appeal: 60
    synonyms: [ant, bug]
    color: "#e8c8a0"
    density: 1.05
    traits: [flammable, edible]
    capacity: 0.7
    life: [500, 700]
    heat: [{above: 60, becomes: remains}]
    rules:
      - {touching: rots, except: powder, chance: 0.04, becomes: empty, other_becomes: termite}
      - {touching: rots, except: powder, chance: 0.015, becomes: sawdust, other_becomes: termite}
      - {touching: rots, except: powder, chance: 0.006, other_becomes: termite}

  - name: fertiliser
    family: powder
    group: life
    help: Each grain that falls on a plant starts a new shoot. A blast sets a heap of it off, and fire does not.
    tip: Sprinkle it over a garden.
    appeal: 40
    synonyms: [fertilizer, ammonium nitrate]
    color: "#88c8d8"
    shade: [108, 146]
    density: 1.72
    repose: 30
    traits: [solid]
    capacity: 0.7
    explosive: 3
    ignition: 1400
    leaves: blast gas
    rules:
      - {touching: organic, except: [germ, sprout], chance: 0.05, becomes: sprout}

  - name: virus
    family: organic
    group: oddities
    help: Turns all that lives, and all food and wood, into more of itself, and then dies out.
    tip: Put a speck in a forest, and have the cure ready.
    appeal: 76
    synonyms: [plague, disease]
    color: ["#f060e0", "#a030c0", "#48205c"]
    shade: [100, 156]
    glow: 0.3
    traits: [harmful, germ, contagious]
    capacity: 0.6
    life: [400, 600]
    heat: [{above: 70, becomes: empty}]
    rules:
      - {touching: [organic, edible, rots], except: contagious, chance: 0.06, other_becomes: virus}

  - name: cure
    family: liquid
    group: oddities
    help: One drop runs through a whole outbreak of the virus, and leaves a plant where that was.
    tip: Let one drop fall on a virus.
    appeal: 40
    synonyms: [antidote, vaccine, medicine]
    color: "#58f0c8"
    shade: [122, 136]
    glow: 0.3
    density: 1.02
    spread: 5
    conductivity: 0.5
    heat: [{above: 100, becomes: steam, latent: 540}, {below: 0, becomes: ice, latent: 80}]
    rules:
      - {touching: contagious, becomes: empty, other_becomes: antibody}

  - name: antibody
    family: static
    group: life
    help: The cure, on its way through an outbreak.
    hidden: true
    color: ["#c8fff0", "#58f0c8", "#3f9b4b"]
    glow: 0.6
    density: 0.8
    capacity: 0.6
    life: [40, 60]
    leaves: plant
    rules:
      - {touching: contagious, chance: 0.7, other_becomes: antibody}

  - name: plastic explosive
    family: static
    group: explosives
    help: Stronger than dynamite, and safe in a fire. Only another blast sets it off.
    tip: Stick it to a wall, and set it off with a blasting cap or a little dynamite.
    appeal: 70
    synonyms: [c4, semtex]
    color: "#dcd8b8"
    shade: [124, 132]
    density: 1.6
    traits: [solid]
    conductivity: 0.02
    capacity: 0.45
    explosive: 10
    ignition: 1400
    leaves: blast gas

  - name: blasting cap
    family: static
    group: explosives
    help: A small charge that a current sets off.
    tip: Press it into plastic explosive, and wire it from a battery, through a switch, to a ground.
    appeal: 46
    synonyms: [primer]
    color: "#e89028"
    shade: [120, 136]
    density: 2.8
    traits: [solid]
    capacity: 0.4
    explosive: 4
    ignition: 200
    leaves: blast gas
    resistance: 5
    rules:
      - {current: {above: 0.001}, warms: 400}

  - name: mine
    family: static
    group: explosives
    help: Arms itself where it is open to the air, and explodes when something lands there.
    tip: Lay one on the ground, wait until it turns red, and drop something on it.
    appeal: 62
    synonyms: [landmine]
    color: {over: aux, stops: {0: "#4f5c3c", 1: "#c83c30"}}
    density: 1.7
    traits: [solid]
    capacity: 0.4
    explosive: 5
    ignition: 300
    leaves: blast gas
    rules:
      - {touching: empty, side: up, aux: 0, chance: 0.05, set_aux: 1}
      - {touching: anything, except: [gas, mine], side: up, aux: 1, warms: 600}

  - name: grenade
    family: powder
    group: explosives
    help: Goes off three seconds after it is dropped, in a hail of hot splinters.
    tip: Drop one into a pond or a house, and count to three.
    appeal: 80
    synonyms: [time bomb]
    color: ["#56683c", "#56683c", "#f05030"]
    density: 3.5
    repose: 27
    capacity: 0.6
    life: [180, 180]
    explosive: 5
    ignition: 1400
    shrapnel: 8
    leaves: shard

  - name: shard
    family: powder
    group: explosives
    help: A hot splinter of a grenade.
    hidden: true
    color: ["#fff0b0", "#ff8a2a", "#69788c"]
    glow: 1
    density: 7.8
    traits: [harmful, flame]
    temperature: 900
    capacity: 0.85
    life: [90, 150]

  - name: napalm
    family: liquid
    group: explosives
    help: A jelly that clings where it lands, and burns ten times as long as oil.
    tip: Pour it over a roof and light it. Water will not help, but foam will.
    appeal: 74
    color: "#d87830"
    shade: [118, 138]
    density: 0.9
    spread: 1
    viscosity: 0.9
    capacity: 0.45
    heat: [{above: 280, becomes: burning napalm}, {below: -40, becomes: frozen oil}]
    rules:
      - {touching: fire, becomes: burning napalm}
      - {crowd: {of: flame}, chance: 0.2, becomes: burning napalm}

  - name: burning napalm
    family: liquid
    group: explosives
    help: It floats, and water cannot put it out.
    hidden: true
    color: ["#ffe890", "#ff9a26", "#d8481c"]
    glow: 1.4
    density: 0.88
    spread: 1
    viscosity: 0.97
    traits: [flame]
    temperature: 1000
    holds: true
    conductivity: 0
    emission: 8
    life: [550, 750]
    leaves: fire
    rules:
      - {below: 900, becomes: burning napalm, temperature: 1000}
      - {touching: empty, side: up, chance: 0.6, other_becomes: fire}
      - {touching: flammable, chance: 0.05, other_becomes: ember}

  - name: smoke bomb
    family: powder
    group: explosives
    help: Once it is lit, it pours out thick smoke for five seconds, with no flame.
    tip: Light a heap in front of a fan, or at the foot of a chimney.
    appeal: 44
    synonyms: [smoke screen]
    color: "#8878a8"
    shade: [112, 144]
    density: 1.6
    repose: 40
    traits: [solid]
    capacity: 0.4
    heat: [{above: 300, becomes: lit smoke bomb}]
    rules:
      - {crowd: {of: flame}, chance: 0.5, becomes: lit smoke bomb}
      - {touching: lit smoke bomb, chance: 0.1, becomes: lit smoke bomb}

  - name: lit smoke bomb
    family: powder
    group: explosives
    help: It smokes until only ash is left.
    hidden: true
    color: ["#e8a0d8", "#5c5064"]
    density: 1.55
    repose: 40
    capacity: 0.4
    life: [260, 340]
    leaves: ash
    rules:
      - {touching: empty, chance: 0.6, other_becomes: smoke}

  - name: antimatter
    family: powder
    group: oddities
    help: Vanishes with any matter that it touches, a cell for a cell, in a blast. Only a wall holds it.
    tip: Drop a pinch on anything.
    appeal: 88
    synonyms: [antiproton]
    color: "#e8a8ff"
    shade: [90, 166]
    glow: 1.2
    density: 1
    repose: 25
    traits: [harmful, annihilates]
    holds: true
    conductivity: 0
    rules:
      - {touching: anything, except: [annihilates, indestructible, gas], becomes: empty, other_becomes: empty, explodes: 10}

  - name: plasma
    like: fire
    group: oddities
    help: The hottest flame, at 3,700 °C. It cuts through stone and steel.
    tip: Hold it under stone or steel, or paint it into sand.
    appeal: 84
    synonyms: [plasma torch]
    color: ["#ffffff", "#e0b8ff", "#a060f8", "#482a9a"]
    glow: 3
    density: 0.01
    temperature: 3700
    emission: 300
    leaves: empty

  - name: ice nine
    family: static
    group: oddities
    help: Freezes all the water that it touches into more of itself, and melts only at 46 °C.
    tip: Put one speck in a lake.
    appeal: 78
    color: "#8ff0dc"
    shade: [114, 142]
    density: 1.05
    traits: [solid]
    conductivity: 0.5
    capacity: 0.5
    heat: [{above: 46, becomes: water, latent: 80}]
    rules:
      - {touching: wet, other_temperature: {below: 45}, chance: 0.2, other_becomes: ice nine}

  - name: grey goo
    family: powder
    group: oddities
    help: Tiny machines that eat metal to build more of themselves, and then run down to dust.
    tip: Drop a pinch on something made of metal.
    appeal: 66
    synonyms: [gray goo, nanobots]
    color: ["#d0d8e0", "#788090", "#484c58"]
    shade: [80, 170]
    density: 4
    repose: 25
    capacity: 0.5
    life: [120, 200]
    leaves: dross
    rules:
      - {touching: metal, chance: 0.08, other_becomes: grey goo}

  - name: philosopher's stone
    family: static
    group: oddities
    help: Turns the metals that touch it into gold.
    tip: Pour mercury over it.
    appeal: 60
    synonyms: [midas, alchemy]
    color: "#c81848"
    shade: [104, 156]
    glow: 0.5
    density: 5
    capacity: 0.5
    heat: [{above: 3000, becomes: lava}]
    rules:
      - {touching: metal, except: [gold, molten gold], chance: 0.05, other_becomes: gold}

  - name: ant nest
    family: static
    group: life
    help: The cemented wall of an ants' tunnel. It crumbles when the ground behind it is gone.
    hidden: true
    color: "#5a4030"
    shade: [112, 140]
    density: 1.4
    fixed: true
    traits: [solid]
    capacity: 0.27
    toughness: 2
    rubble: dry soil
    heat: [{above: 1250, becomes: lava}]
    rules:
      - {touching: empty, crowd: {of: solid, count: [0, 2]}, chance: 0.02, becomes: dry soil}
