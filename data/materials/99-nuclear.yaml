# The neutrons own every nuclear reaction, and a chance is that for each cell on their way. They read these traits:
#   fissile      slow neutrons split it
#   fissionable  fast neutrons split it too
#   moderator    slows neutrons, as what is `wet` does, and swallows almost none
#   absorber     swallows them
#   reflector    scatters them, and leaves them fast
#   fusible      fuses when a fast neutron finds it white-hot
materials:
  - name: neutron
    family: gas
    group: nuclear
    help: Flies through almost anything. It splits plutonium, and splits uranium once graphite or water has slowed it.
    tip: Spray it at plutonium, or at uranium that stands in water.
    appeal: 70
    synonyms: [radiation, fast neutron]
    color: "#9fe8ff"
    glow: 1.5
    density: 0.001
    life: [40, 60]
    ray: 4
    rules:
      - {touching: indestructible, becomes: empty}
      - {touching: absorber, chance: 0.25, becomes: empty, warms_other: 2}
      # Only a chain that outruns the melting of its fuel gets it this hot.
      - {touching: fissionable, other_temperature: {above: 2000}, becomes: empty, other_becomes: fireball,
         emits: neutron, count: 2}
      - {touching: fissionable, chance: 0.07, becomes: empty, warms_other: 250, emits: neutron, count: 3}
      - {touching: fissile, except: fissionable, chance: 0.02, becomes: empty}
      - {touching: fusible, other_temperature: {above: 1400}, chance: 0.5, becomes: empty,
         other_becomes: fireball, emits: neutron, count: 2}
      - {touching: reflector, chance: 0.6, turns: scatter}
      - {touching: [moderator, wet], chance: 0.2, becomes: slow neutron, turns: scatter}

  - name: slow neutron
    family: gas
    group: nuclear
    help: A neutron that a moderator has slowed. It splits uranium, and boron swallows it.
    hidden: true
    color: "#4f8cff"
    glow: 1.2
    density: 0.001
    life: [80, 120]
    ray: 1
    rules:
      - {touching: indestructible, becomes: empty}
      - {touching: absorber, chance: 0.9, becomes: empty, warms_other: 2}
      - {touching: fissile, chance: 0.0003, becomes: empty, other_becomes: spent fuel, warms_other: 400,
         emits: neutron, count: 2}
      - {touching: fissile, chance: 0.3, becomes: empty, warms_other: 100, emits: neutron, count: 2}
      - {touching: wet, except: moderator, chance: 0.008, becomes: empty}
      - {touching: [moderator, reflector, wet], chance: 0.25, turns: scatter}

  - name: uranium
    family: static
    group: nuclear
    help: Reactor fuel. Slow neutrons split it into heat and more neutrons, so set rods of it in graphite or water.
    tip: Stand thin rods of it in a tank of water, beside a neutron source.
    appeal: 80
    synonyms: [nuclear fuel, fuel rod]
    color: {over: temperature, stops: {100: "#5f8f4a", 600: "#b4c93c", 1100: "#fff07a"}}
    shade: [116, 140]
    density: 19.1
    traits: [solid, metal, fissile]
    conductivity: 0.3
    capacity: 0.53
    cooling: 0.05
    toughness: 30
    resistance: 0.028
    heat: [{above: 1132, becomes: corium, latent: 175}]

  - name: plutonium
    family: static
    group: nuclear
    help: It needs no moderator. A lump of 8 x 8 cells is only warm. A larger one melts, or explodes.
    tip: Paint a small lump, and keep adding to it. Save your world first.
    appeal: 90
    synonyms: [nuke, atom bomb]
    color: {over: temperature, stops: {100: "#7a6a9c", 640: "#e070c8", 2000: "#ffffff"}}
    shade: [116, 140]
    glow: 0.1
    density: 19.8
    traits: [solid, metal, harmful, fissile, fissionable]
    conductivity: 0.07
    capacity: 0.62
    toughness: 20
    resistance: 0.15
    heat: [{above: 640, becomes: corium, chance: 0.01}]
    rules:
      - {crowd: {of: fissionable, count: [8, 8]}, chance: 0.0005, emits: neutron}

  - name: fireball
    family: static
    group: nuclear
    help: The heart of a nuclear blast, a moment before it bursts.
    hidden: true
    color: "#ffffff"
    glow: 6
    density: 19
    traits: [incandescent]
    temperature: 3700
    holds: true
    conductivity: 0
    life: [14, 14]
    explosive: 24
    ignition: 3800
    shrapnel: 3
    leaves: plasma
    rules:
      - {touching: fissionable, other_becomes: fireball, emits: neutron}
      - {chance: 0.5, emits: heat flash}

  - name: heat flash
    family: gas
    group: nuclear
    help: The light of a fireball. It burns and bursts what it falls on, far beyond the blast.
    hidden: true
    color: "#fff0c8"
    glow: 3
    density: 0.001
    life: [16, 26]
    ray: 6
    rules:
      - {touching: anything, except: [gas, incandescent, fissionable, fusible], chance: 0.03, becomes: empty, explodes: 20}
      - {touching: anything, except: [gas, incandescent, fissionable, fusible], chance: 0.4, becomes: empty,
         warms_other: 2000}

  - name: neutron source
    family: static
    group: nuclear
    help: Gives off neutrons for ever. A speck of it starts a reactor.
    tip: Put a speck between rods of uranium in water.
    appeal: 66
    synonyms: [californium]
    color: "#3fd0c0"
    glow: 0.4
    density: 15.1
    traits: [harmful]
    capacity: 0.4
    heat: [{above: 900, becomes: corium}]
    rules:
      - {chance: 0.05, emits: neutron}

  - name: graphite
    family: static
    group: nuclear
    help: Slows neutrons, so that uranium can use them. It conducts, and turns molten iron to steel.
    tip: Build a block of it with rods of uranium inside, and add a neutron source.
    appeal: 50
    synonyms: [pencil]
    color: "#44474f"
    shade: [110, 146]
    density: 1.8
    traits: [moderator]
    conductivity: 0.3
    capacity: 0.31
    cooling: 0.1
    resistance: 1
    heat: [{above: 3640, becomes: smoke}]
    rules:
      - {touching: molten iron, chance: 0.05, becomes: empty, other_becomes: molten steel}
      - {touching: oxygen, above: 700, chance: 0.1, becomes: cinder, other_becomes: carbon dioxide}

  - name: boron
    family: static
    group: nuclear
    help: Swallows neutrons. Rods of it hold a reactor back until they are pulled out.
    tip: Paint it between the rods of a reactor that is running away.
    appeal: 48
    synonyms: [control rod]
    color: "#8a5a3c"
    shade: [120, 136]
    density: 2.34
    traits: [solid, absorber]
    conductivity: 0.25
    capacity: 0.57
    toughness: 30
    heat: [{above: 2076, becomes: lava}]

  - name: beryllium
    family: static
    group: nuclear
    help: Turns neutrons back, so that a lump of plutonium that is safe in the open explodes inside it.
    tip: Paint a thick shell of it round a lump of plutonium.
    appeal: 44
    synonyms: [neutron reflector, tamper]
    color: "#a9bdb4"
    shade: [122, 134]
    density: 1.85
    traits: [solid, metal, reflector]
    conductivity: 0.8
    capacity: 0.81
    toughness: 30
    resistance: 0.0036
    heat: [{above: 1287, becomes: dross}]

  - name: heavy water
    family: liquid
    group: nuclear
    help: Slows neutrons and, unlike water, swallows none. It sinks in water, and freezes at 4 °C.
    tip: Fill a reactor with it in place of water, and the reactor runs on less uranium.
    appeal: 40
    synonyms: [d2o]
    color: "#3f5fd0"
    shade: [123, 133]
    density: 1.11
    spread: 6
    traits: [wet, moderator, transparent]
    conductivity: 0.5
    capacity: 1.12
    cooling: 0.03
    refraction: 1.33
    heat: [{above: 101, becomes: heavy steam, latent: 550}, {below: 4, becomes: heavy ice, latent: 84}]

  - name: heavy steam
    like: steam
    help: Boiled heavy water. It condenses below 101 °C.
    hidden: true
    color: "#a3aee0"
    group: other states
    density: 0.066
    heat: [{below: 101, becomes: heavy water, latent: 550}]

  - name: heavy ice
    like: frozen oil
    help: It melts above 4 °C.
    hidden: true
    color: "#a3b8f3"
    density: 1.02
    traits: [solid, moderator]
    temperature: -16
    conductivity: 0.5
    capacity: 0.55
    heat: [{above: 4, becomes: heavy water, latent: 84}]

  - name: fusion fuel
    family: static
    group: nuclear
    help: Fire does not set it off, but neutrons do while it is white-hot. Pack it round plutonium.
    tip: Pack it round a large lump of plutonium, for the largest blast of all.
    appeal: 60
    synonyms: [lithium deuteride, hydrogen bomb]
    color: "#d9c8f0"
    shade: [120, 136]
    density: 0.82
    traits: [solid, fusible]
    capacity: 0.8
    toughness: 30
    heat: [{above: 1400, becomes: hydrogen, chance: 0.01}]

  - name: spent fuel
    family: powder
    group: nuclear
    help: Heats itself for a minute and a half as it decays. Keep it under water.
    tip: Drop it into a small pond, and watch the pond boil.
    appeal: 24
    synonyms: [nuclear waste]
    color: {over: aux, stops: {0: "#7dff5a", 120: "#5a9a3c", 255: "#4a5240"}}
    glow: 0.4
    density: 10.9
    traits: [solid, harmful, absorber]
    conductivity: 0.3
    capacity: 0.62
    cooling: 0.1
    heat: [{above: 2850, becomes: corium}]
    rules:
      - {aux: [0, 127], chance: 0.08, add_aux: 1, warms: 25}
      - {aux: [128, 254], chance: 0.035, add_aux: 1, warms: 15}

  - name: corium
    family: liquid
    group: nuclear
    help: A melted reactor. It heats itself for half a minute, and sinks through stone, iron and concrete.
    tip: Pour it on the top floor of a building.
    appeal: 56
    synonyms: [meltdown]
    color: {over: temperature, stops: {1100: "#b8501e", 1900: "#ffb02e", 2500: "#f4ff9a"}}
    shade: [112, 144]
    glow: 0.8
    density: 8.5
    spread: 2
    viscosity: 0.5
    traits: [harmful]
    temperature: 2500
    conductivity: 0.3
    capacity: 1
    cooling: 0.05
    life: [1500, 2100]
    leaves: spent fuel
    rules:
      - {below: 2500, warms: 12}
