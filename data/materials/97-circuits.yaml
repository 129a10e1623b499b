# A patch of any size has about its material's resistance from side to side, so these work however thickly they are
# painted. The current in one cell is less in a wide patch, and far less in its corners, so what needs power asks for little.
# All are fixed, so that a circuit stays where it is drawn. The metals can fall.
materials:
  - name: wire
    family: static
    group: circuits
    synonyms: [cable, conductor]
    help: Carries current. Lead it from a battery, through something, to the ground. A short melts it.
    tip: Draw a line from a battery, through a lamp, to a ground.
    appeal: 88
    color: {over: temperature, stops: {200: "#d08a48", 650: "#e8502a", 1085: "#ffc070"}}
    shade: [124, 132]
    density: 8.95
    fixed: true
    traits: [solid, metal]
    resistance: 0.002
    conductivity: 0.6
    capacity: 0.82
    cooling: 0.5
    heat: [{above: 1085, becomes: molten copper, latent: 440}]

  - name: battery
    family: static
    group: circuits
    synonyms: [power, cell, supply]
    help: Holds 12 volts for ever. The current comes back by the ground.
    tip: Wire it to a lamp, and the lamp to a ground. Then leave the lamp out, and stand back.
    appeal: 86
    color: "#d8443c"
    shade: [124, 132]
    density: 2.7
    fixed: true
    voltage: 12
    holds: true
    conductivity: 0

  - name: ground
    like: battery
    synonyms: [earth, negative]
    help: Holds 0 volts, and takes the current back.
    tip: End each circuit with it. No current flows without one.
    appeal: 84
    color: "#3f9a58"
    voltage: 0

  - name: insulator
    family: static
    group: circuits
    synonyms: [porcelain, board]
    help: Passes neither current nor heat, and stays where it is put. Build on it.
    tip: Draw a board of it between wires that must not touch, or a box that keeps heat in.
    appeal: 30
    color: "#2c4a4e"
    shade: [124, 132]
    density: 2.4
    fixed: true
    conductivity: 0

  - name: resistor
    family: static
    group: circuits
    help: 100 ohms for each square of it. A longer one has more, and a wider one less.
    tip: Put it in line with a lamp, and make it longer to dim the lamp.
    appeal: 44
    color: {over: temperature, stops: {150: "#c9b083", 500: "#8a4a30", 900: "#e8541e"}}
    shade: [112, 140]
    density: 2.2
    fixed: true
    traits: [solid]
    resistance: 100
    conductivity: 0.3
    cooling: 2
    heat: [{above: 1200, becomes: ash}]

  - name: lamp
    family: static
    group: circuits
    synonyms: [bulb, led]
    help: Shines while a current goes through it, and stays cool.
    tip: Paint it in any shape, and wire one side to a battery and the other to a ground.
    appeal: 82
    color: {over: current, stops: {0: "#4a4636", 0.0005: "#5c5638", 0.004: "#e8c850", 0.03: "#fff6c8"}}
    shade: [126, 130]
    glow: 2.5
    density: 2.45
    fixed: true
    resistance: 30
    holds: true
    conductivity: 0

  - name: filament
    family: static
    group: circuits
    help: A thin line of it glows with the heat of the current. A short one gets hotter, and burns out.
    tip: Draw a thin line of it from a battery to a ground, and then a shorter one.
    appeal: 46
    color: {over: temperature, stops: {300: "#6a6a72", 700: "#c8401c", 1300: "#ffa848", 2200: "#fff6dc"}}
    shade: [126, 130]
    density: 19.25
    fixed: true
    resistance: 0.1
    conductivity: 0.004
    capacity: 0.62
    cooling: 1.2
    heat: [{above: 3422, becomes: smoke}]

  - name: switch
    family: static
    group: circuits
    synonyms: [button, lever]
    help: Click it to let the current through, and again to stop it.
    tip: Paint it across the wire to a lamp, and click it.
    appeal: 80
    color: {over: aux, stops: {127: "#7a3038", 128: "#58e070"}}
    shade: [126, 130]
    density: 2.3
    fixed: true
    toggles: true
    resistance: 0.01
    holds: true
    conductivity: 0

  - name: diode
    family: static
    group: circuits
    synonyms: [rectifier]
    help: Lets the current through only the way that it faces.
    tip: Put it in the wire to a lamp, facing one way and then the other.
    appeal: 28
    color: "#6a7080"
    shade: [126, 130]
    density: 2.33
    fixed: true
    directed: true
    one_way: true
    resistance: 0.05
    holds: true
    conductivity: 0

  - name: crossing
    family: static
    group: circuits
    synonyms: [bridge, crossover, junction]
    help: Joins each wire to the one opposite. Paint it where two wires must pass each other.
    tip: Draw two wires across each other, and cover the place where they meet.
    appeal: 26
    color: "#e8c8a0"
    shade: [126, 130]
    density: 8.85
    fixed: true
    crosses: true
    resistance: 0.002
    holds: true
    conductivity: 0

  - name: gate
    family: static
    group: circuits
    synonyms: [coil, control]
    help: The end of a wire that controls a transistor, an inverter, a relay or a delay. No current passes between the two.
    tip: Wire a switch to it, and let it touch a transistor in another wire.
    appeal: 58
    color: {over: voltage, stops: {3: "#5a4a86", 6: "#b89aff"}}
    shade: [126, 130]
    density: 2.32
    fixed: true
    resistance: 0.01
    holds: true
    conductivity: 0

  - name: transistor
    family: static
    group: circuits
    synonyms: [nmos, and]
    help: Conducts while a gate that touches it has more than 4 volts.
    tip: Put two in a row, each with a gate, for AND. Put them side by side for OR.
    appeal: 60
    color: {over: aux, stops: {127: "#24486a", 128: "#58b8ff"}}
    shade: [126, 130]
    density: 2.34
    fixed: true
    resistance: 0.1
    holds: true
    conductivity: 0
    rules: [{touching: gate, other_voltage: {above: 4}, turns_on: true}]

  - name: inverter
    like: transistor
    synonyms: [pmos, not]
    help: The opposite of a transistor. It conducts while a gate that touches it has less than 4 volts.
    tip: Use it in place of a transistor, and the lamp is lit while the switch is off.
    appeal: 56
    color: {over: aux, stops: {127: "#6a2a50", 128: "#ff78c0"}}
    rules: [{touching: gate, other_voltage: {below: 4}, turns_on: true}]

  - name: relay
    like: transistor
    synonyms: [contactor]
    help: Closes a tenth of a second after its gate has 1 volt of either sign, and has next to no resistance.
    tip: Wire its gate to a dynamo, so that a slow wheel can switch a heavy current.
    appeal: 32
    color: {over: aux, stops: {127: "#5a5a30", 128: "#d8e060"}}
    resistance: 0.002
    delay: 6
    rules:
      - {touching: gate, other_voltage: {above: 1}, turns_on: true}
      - {touching: gate, other_voltage: {below: -1}, turns_on: true}

  - name: delay
    like: transistor
    synonyms: [timer]
    help: A transistor that follows its gate a second late, and takes no notice of shorter pulses.
    tip: Put several in a chain, each feeding a lamp and the next one's gate, for running lights.
    appeal: 36
    color: {over: aux, stops: {0: "#28564e", 60: "#3a9484", 195: "#44b09c", 255: "#68f0d8"}}
    delay: 60

  - name: heat sensor
    like: transistor
    synonyms: [thermal switch, fire alarm]
    help: Conducts while any of it is above 60 °C.
    tip: Put it in the wire to a pump, and you have a sprinkler.
    appeal: 50
    color: {over: aux, stops: {127: "#6e3c24", 128: "#ff9448"}}
    holds: false
    conductivity: 1
    capacity: 0.2
    cooling: 0.02
    resistance: 0.0001
    rules: [{above: 60, turns_on: true}]

  - name: touch sensor
    like: transistor
    synonyms: [pressure plate, detector]
    help: Conducts while a powder or a liquid touches it, or something solid that is no part of a circuit lies on it.
    tip: Put it in the wire to a lamp, and pour sand on it.
    appeal: 52
    color: {over: aux, stops: {127: "#565a68", 128: "#e8ecff"}}
    rules:
      - {touching: [powder, liquid], turns_on: true}
      - {touching: [solid, organic], except: [wire, resistor], side: up, turns_on: true}

  - name: light sensor
    like: transistor
    synonyms: [photocell, photoresistor]
    help: Conducts in the light of the sky, a lamp, a flame or a laser.
    tip: Put it under a roof, in the wire to a lamp, and aim a laser at it.
    appeal: 40
    color: {over: aux, stops: {127: "#4c4428", 128: "#f0d860"}}
    rules: [{light: {above: 0.1}, turns_on: true}]

  - name: solar cell
    family: static
    group: circuits
    synonyms: [solar panel, photovoltaic]
    help: Gives 6 volts while it sees the sky by day, or a laser strikes it.
    tip: Use it in place of a battery, and then build a roof over it.
    appeal: 48
    color: {over: aux, stops: {127: "#1c2650", 128: "#3c62d8"}}
    shade: [112, 144]
    density: 2.35
    fixed: true
    voltage: 6
    holds: true
    conductivity: 0
    rules: [{light: {above: 0.6}, turns_on: true}]

  - name: electric heater
    family: static
    group: circuits
    synonyms: [nichrome, hotplate, element]
    help: Turns current into heat, and cuts out when all of it is above 900 °C. A short, wide one takes the most.
    tip: Make it the floor of a kettle, between a battery and a ground.
    appeal: 42
    color: {over: temperature, stops: {60: "#70565a", 400: "#b03c30", 900: "#ff7a2a", 1400: "#ffd890"}}
    shade: [124, 132]
    density: 8.4
    fixed: true
    resistance: 2
    conductivity: 1
    capacity: 0.9
    cooling: 0.1
    aux: 255
    rules: [{below: 900, turns_on: true}]

  - name: cooler
    family: static
    group: circuits
    synonyms: [peltier, freezer, fridge]
    help: Gets as cold as -40 °C while a current goes through it.
    tip: Wire it up at the bottom of a pond, and the pond freezes.
    appeal: 34
    color: {over: temperature, stops: {-40: "#b8f0ff", 0: "#58a8c8", 20: "#466878"}}
    shade: [124, 132]
    density: 7.7
    fixed: true
    resistance: 200
    conductivity: 1
    cooling: 0.1
    rules: [{current: {above: 0.00001}, above: -40, warms: -6}]

  - name: igniter
    family: static
    group: circuits
    synonyms: [spark plug, detonator]
    help: Lights what touches it, and sets off explosives, while a current goes through it.
    tip: Bury it in gunpowder, and wire it through a switch.
    appeal: 54
    color: {over: current, stops: {0: "#7a5048", 0.001: "#ffd070"}}
    shade: [124, 132]
    density: 3.9
    fixed: true
    resistance: 20
    holds: true
    conductivity: 0
    rules:
      - {touching: empty, current: {above: 0.0001}, chance: 0.2, other_becomes: fire}
      - {touching: anything, except: [igniter, metal], other_temperature: {below: 650}, current: {above: 0.0001}, warms_other: 100}
