# A machine runs while a current goes through it. It works the way that it faces.
materials:
  - name: fan
    family: static
    group: machines
    synonyms: [blower, wind]
    help: Blows the air in front of it while a current goes through it.
    tip: Wire it between a battery and a ground, and aim it at smoke or snow.
    appeal: 86
    color: {over: current, stops: {0: "#5a7484", 0.001: "#9ad0e8"}}
    shade: [124, 132]
    density: 2.75
    fixed: true
    directed: true
    resistance: 20
    holds: true
    conductivity: 0
    rules: [{touching: [empty, gas], side: ahead, current: {above: 0.00001}, push: 180}]

  - name: pump
    like: fan
    synonyms: [compressor]
    help: Takes liquid or air from behind, and drives it up to 150 cells higher, while a current goes through it.
    tip: Set it in a pool, facing up, and wire it for a fountain.
    appeal: 80
    color: {over: current, stops: {0: "#2c5a7a", 0.001: "#48a0e0"}}
    rules: [{touching: [liquid, gas, empty], side: behind, current: {above: 0.00001}, chance: 0.7, carries: 150, push: 60}]

  - name: conveyor
    like: fan
    synonyms: [belt]
    help: Carries what lies on it to the left or the right. Wire it from end to end.
    tip: Draw a long belt with a battery at one end and a ground at the other, and pour sand on it.
    appeal: 76
    color: {over: current, stops: {0: "#4a4a50", 0.001: "#8a8a96"}}
    # Metal that lies on it takes nearly all of the current.
    rules: [{touching: anything, except: [conveyor, gas], side: up, current: {above: 0.000000001}, push: 30}]

  - name: valve
    like: fan
    synonyms: [tap, sluice]
    help: A wall that lets liquid, gas and powder through while a current goes through it.
    tip: Make it the floor of a tank, and wire it through a switch.
    appeal: 56
    color: {over: current, stops: {0: "#8a6a2c", 0.001: "#e0c060"}}
    directed: false
    rules: [{touching: [liquid, gas, powder, empty], current: {above: 0.00001}, chance: 0.7, carries: 0}]

  - name: motor
    family: static
    group: machines
    synonyms: [dynamo, generator, winding]
    help: Wire it to a battery, and it turns the nearest hinge. Turn the hinge, and it gives a voltage. It has its own ground.
    tip: Hinge a wheel, paint a motor near it, and touch a battery to the motor.
    appeal: 70
    color: "#b8683c"
    shade: [104, 150]
    density: 8.2
    fixed: true
    motor: 4
    resistance: 200
    holds: true
    conductivity: 0

  - name: reverse motor
    like: motor
    synonyms: [reverse dynamo]
    help: A motor that turns its hinge against the clock.
    tip: Use it in place of a motor, to turn a wheel the other way.
    appeal: 40
    color: "#8a6ab0"
    motor: -4

  - name: clone
    family: static
    group: special
    synonyms: [duplicator, copier]
    help: Gives for ever whatever powder, liquid or gas first touched it.
    tip: Paint a block, and drop a little lava, water or gunpowder on it.
    appeal: 90
    color: {over: aux, stops: {0: "#8a8430", 1: "#e0d040"}}
    density: 900
    fixed: true
    holds: true
    conductivity: 0
    rules:
      - {touching: [powder, liquid, gas], aux: 0, remembers: true}
      - {touching: clone, aux: 0, other_aux: [1, 255], remembers: true}
      - {touching: empty, chance: 0.2, recalls: true}

  - name: portal
    family: static
    group: special
    synonyms: [teleporter, wormhole]
    help: What touches it comes out at a portal exit that has the same aux.
    tip: Put it at the bottom of a pool, and an exit high above, for a waterfall that never ends.
    appeal: 66
    color: "#ff8a2a"
    shade: [104, 150]
    glow: 0.6
    density: 901
    fixed: true
    holds: true
    conductivity: 0
    rules: [{touching: [powder, liquid, gas], sends_to: portal exit}]

  - name: portal exit
    like: portal
    synonyms: []
    help: Where what has gone into a portal comes out.
    tip: Paint it anywhere, and pour something on a portal.
    appeal: 64
    color: "#2a9aff"
    rules: []

  - name: laser
    like: fan
    synonyms: [beam]
    help: Shines a beam that burns, while a current goes through it. Mirrors turn the beam, and glass bends it.
    tip: Wire it between a battery and a ground, and aim it at wood or ice.
    appeal: 84
    color: {over: current, stops: {0: "#6a2830", 0.001: "#e04858"}}
    rules: [{touching: [empty, gas, transparent], side: ahead, current: {above: 0.00001}, emits: laser light}]

  - name: laser light
    family: gas
    group: machines
    hidden: true
    help: The beam of a laser. It heats what stops it.
    color: "#ff3040"
    shade: [128, 128]
    glow: 3
    density: 0.001
    life: 600
    ray: 6
    refraction: 1
    rules:
      - {touching: reflective, turns: reflect}
      - {touching: anything, except: [transparent, gas, laser], becomes: empty, warms_other: 80}
      - {touching: laser, chance: 0.2, becomes: empty}

  - name: mirror
    family: static
    group: machines
    help: Reflects a laser, at any angle.
    tip: Draw a slanting line of it in the way of a laser.
    appeal: 60
    color: "#d4e0ea"
    shade: [122, 136]
    density: 2.52
    fixed: true
    traits: [reflective]
    conductivity: 0.1
    capacity: 0.5
    heat: [{above: 1400, becomes: molten glass}]

  - name: lightning
    family: static
    group: heat and cold
    synonyms: [thunder, bolt]
    help: Strikes down from where it is put. It burns and breaks what it hits, and sends 10,000 volts into conductors.
    tip: Dab it high above a tree, a pond or a heap of gunpowder.
    appeal: 90
    color: "#b8c8ff"
    glow: 1
    density: 0.002
    fixed: true
    life: 2
    rules:
      - {touching: [anything, empty], except: lightning, side: down, crowd: {of: lightning, count: [0, 3]}, becomes: empty, emits: leader}
      - {touching: [empty, gas], side: down, chance: 0.15, crowd: {of: lightning, count: 4}, becomes: empty, emits: leader}

  - name: leader
    family: gas
    group: machines
    hidden: true
    help: The tip of a bolt of lightning, which finds its way down.
    color: "#ffffff"
    glow: 4
    density: 0.003
    life: 120
    ray: 40
    directed: true
    aux: 64
    rules:
      - {touching: [empty, gas], except: arc, chance: 0.25, other_becomes: arc, turns: wander}
      - {touching: [empty, gas], except: arc, chance: 0.004, other_becomes: arc, emits: leader}
      - {touching: [empty, gas], except: arc, other_becomes: arc}
      - {touching: anything, except: [arc, cloud, lightning], becomes: empty, warms_other: 1800, explodes: 3}

  - name: arc
    family: static
    group: machines
    hidden: true
    help: The channel of a bolt of lightning.
    color: ["#ffffff", "#c8d4ff", "#6a70d8"]
    shade: [128, 128]
    glow: 6
    density: 0.004
    fixed: true
    displaceable: true
    traits: [flame, harmful]
    temperature: 3000
    holds: true
    conductivity: 0
    voltage: 10000
    life: [14, 16]
