materials:
  - name: wall
    family: static
    group: special
    help: Nothing moves, heats or destroys it.
    tip: Build with it whatever must never melt, break or fall.
    appeal: 92
    synonyms: [bedrock, barrier]
    color: "#38425a"
    shade: [125, 131]
    density: 1000
    traits: [indestructible]
    fixed: true
    holds: true
    conductivity: 0

  - name: spring
    like: wall
    help: Gives water for ever, until it is covered.
    tip: Put one on a hilltop, and a drain in the valley, for a river that never ends.
    appeal: 88
    synonyms: [faucet, water source]
    color: "#2361a8"
    rules:
      - {touching: empty, chance: 0.2, other_becomes: water}

  - name: hopper
    like: wall
    help: Pours sand from its underside for ever.
    tip: Hang one above a slope or a conveyor.
    appeal: 70
    synonyms: [sand source]
    color: "#a8813f"
    rules:
      - {touching: empty, side: down, chance: 0.2, other_becomes: sand}

  - name: well
    like: wall
    help: Gives oil for ever, until it is covered.
    tip: Put one on a slope, and a torch further down, for a river of fire.
    appeal: 56
    synonyms: [oil source]
    color: "#613420"
    rules:
      - {touching: empty, chance: 0.1, other_becomes: oil}

  - name: vent
    like: wall
    help: Gives lava for ever, until it is covered.
    tip: Put one on top of a hill to make a volcano.
    appeal: 76
    synonyms: [volcano, lava source]
    color: "#a8321e"
    temperature: 1200
    emission: 10
    rules:
      - {touching: empty, chance: 0.1, other_becomes: lava}

  - name: drain
    like: wall
    help: Swallows every powder, liquid and gas that touches it.
    tip: Put it where a river ends, so that the world never fills.
    appeal: 80
    synonyms: [void, sink]
    color: "#43286b"
    rules:
      - {touching: liquid, other_becomes: empty}
      - {touching: powder, other_becomes: empty}
      - {touching: gas, other_becomes: empty}
