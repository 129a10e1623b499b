materials:
  - name: dynamite
    family: static
    group: explosives
    help: Stays where it is put until a flame or a blast reaches it. A stick of it breaks stone.
    tip: Paint a stick into the foot of a tower, and light it with a fuse.
    appeal: 92
    synonyms: [tnt, bomb]
    color: "#c8382e"
    shade: [112, 140]
    density: 1.6
    traits: [solid]
    capacity: 0.45
    explosive: 6
    ignition: 220
    leaves: blast gas

  - name: nitro
    family: liquid
    group: explosives
    help: An oily explosive that runs into cracks, sinks in water, and goes off at 60 °C.
    tip: Let it run down a crack in the rock, and drop a little lava after it.
    appeal: 76
    synonyms: [nitroglycerin]
    color: "#c9d66b"
    shade: [122, 134]
    density: 1.59
    traits: [transparent]
    spread: 3
    capacity: 0.5
    explosive: 8
    ignition: 60
    leaves: blast gas
    refraction: 1.48
    heat: [{below: 13, becomes: frozen nitro, latent: 36}]

  # No flame or blast is as hot as its ignition, so only the end of its life sets it off.
  - name: firework
    family: powder
    group: explosives
    help: A shell that a flame lights. Lay one on gunpowder, and it bursts at the top of its flight.
    tip: Drop a few on a heap of gunpowder, and light the heap.
    appeal: 90
    synonyms: [rocket]
    color: "#d85aa0"
    density: 1.3
    capacity: 0.3
    heat: [{above: 200, becomes: lit firework}]
    rules: [{crowd: {of: flame}, becomes: lit firework}]

  - name: lit firework
    family: powder
    group: explosives
    help: Bursts into stars in under a second.
    hidden: true
    color: "#ffe2a8"
    glow: 2
    density: 1.32
    capacity: 0.3
    life: [42, 54]
    explosive: 9
    ignition: 3000
    shrapnel: 140
    leaves: star

  - name: star
    family: powder
    group: explosives
    help: A spark of a firework. It drifts down and fades.
    hidden: true
    color: ["#ffffff", "#ffe08a", "#ffa63d", "#c2451f", "#2a1820"]
    glow: 3
    density: 0.07
    capacity: 0.02
    life: [50, 95]
