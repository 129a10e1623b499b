# Sand and stone come in bulk, so they own no rules: a reaction belongs to the rarer of its two partners.
materials:
  - name: sand
    family: powder
    group: powders
    help: Falls, slides into piles, and sinks through water and oil. Melts to glass at 1,700 °C.
    tip: Pour a heap, and wash it away with water. Paint plasma into it to make glass.
    appeal: 100
    synonyms: [silica]
    color: "#e2b86b"
    shade: [110, 140]
    density: 1.5
    traits: [solid, supports_growth]
    capacity: 0.3
    heat: [{above: 1700, becomes: molten glass}]

  - name: stone
    family: static
    group: solids
    help: Stays where it is put. Build ledges, funnels and basins with it. Melts to lava at 1,250 °C.
    tip: Draw a bowl and fill it. Or build an arch, and erase its legs to see it fall.
    appeal: 96
    synonyms: [granite]
    color: "#7f8794"
    shade: [114, 138]
    density: 2.6
    traits: [solid, rock]
    conductivity: 0.2
    capacity: 0.5
    rubble: gravel
    heat: [{above: 1250, becomes: lava, latent: 170}]

  - name: gravel
    family: powder
    group: powders
    help: Coarse, heavy stones that are slow to slide, and sink even in mortar.
    tip: Pour it into a stream to make a dam, or into tar to make a road.
    appeal: 60
    synonyms: [pebbles]
    color: "#948d88"
    shade: [84, 160]
    density: 2.4
    repose: 40
    viscosity: 0.6
    traits: [solid]
    capacity: 0.45
    heat: [{above: 1250, becomes: lava, latent: 160}]

  - name: soil
    family: powder
    group: powders
    help: The ground that seeds, grass and plants grow from. Rain and puddles soak it to mud, but it holds a pond.
    tip: Lay a bed of it, and drop seeds, acorns and grass on top.
    appeal: 90
    synonyms: [dirt, loam]
    color: "#6b4a36"
    shade: [106, 146]
    density: 1.4
    repose: 38
    viscosity: 0.3
    traits: [solid, supports_growth]
    capacity: 0.45
    heat: [{above: 1250, becomes: lava}]
    rules:
      - {touching: fresh, side: up, chance: 0.005, crowd: {of: fresh, count: [0, 2], around: other},
         becomes: mud, other_becomes: empty}
      - {touching: fresh, chance: 0.003, crowd: {of: fresh, count: [5, 8], around: other}, becomes: pond bed}

  - name: mud
    family: liquid
    group: liquids
    help: Wet soil that oozes downhill. Heat bakes it to brick, and frost sets it hard.
    tip: Pour it over a heater, and it bakes to brick.
    appeal: 52
    synonyms: [sludge]
    color: "#4d382e"
    shade: [116, 138]
    density: 1.38
    spread: 1
    viscosity: 0.95
    displaceable: false
    traits: [supports_growth]
    capacity: 0.8
    heat: [{above: 100, becomes: brick, latent: 200}, {below: 0, becomes: frozen mud, latent: 30}]

  - name: brick
    family: static
    group: solids
    help: Baked mud. It stands 1,750 °C and passes little heat, so it lines a furnace.
    tip: Build a furnace with it, or a mould for molten iron.
    appeal: 72
    synonyms: [firebrick]
    color: "#a8543f"
    shade: [110, 142]
    density: 1.9
    traits: [solid, rock]
    conductivity: 0.002
    capacity: 0.4
    rubble: gravel
    heat: [{above: 1750, becomes: lava}]

  - name: basalt
    like: stone
    help: Lava that cooled slowly in the air. It glows while it is hot, and melts again at 1,200 °C.
    hidden: true
    color: {over: temperature, stops: {20: "#4b4a57", 350: "#54424a", 700: "#96301f", 1250: "#f0691f"}}
    density: 2.9
    capacity: 0.6
    heat: [{above: 1200, becomes: lava, latent: 260}]

  - name: salt
    family: powder
    group: powders
    help: Dissolves in fresh water until its own brine covers it, and thaws ice down to -21 °C.
    tip: Sprinkle it on ice. Or pour it into water, and boil the brine to get it back.
    appeal: 76
    synonyms: [sodium chloride, nacl]
    color: "#ece4e0"
    shade: [116, 136]
    density: 2.1
    repose: 32
    traits: [solid]
    conductivity: 0.4
    capacity: 0.44
    heat: [{above: 801, becomes: molten salt, latent: 240}]
    rules:
      - {touching: fresh, chance: 0.05, becomes: empty, other_becomes: brine}
      - {touching: frozen, above: -21, chance: 0.02, becomes: empty, other_becomes: brine}

  - name: glass
    family: static
    group: solids
    help: Melted sand, set hard. Acid cannot eat it.
    tip: Draw a beaker for acid, or a prism for a laser.
    appeal: 90
    color: {over: temperature, stops: {150: "#8fc1cf", 450: "#c4a9a0", 750: "#ee8d55"}}
    shade: [124, 132]
    density: 2.5
    traits: [transparent]
    capacity: 0.5
    toughness: 2
    refraction: 1.52
    heat: [{above: 950, becomes: molten glass}]

  - name: molten glass
    family: liquid
    group: liquids
    help: Creeps like syrup, and sets to glass below 750 °C.
    tip: Dribble it from a height, or pour it into a mould of brick.
    appeal: 30
    color: {over: temperature, stops: {750: "#ee8d55", 1200: "#ffd9a0"}}
    shade: [124, 132]
    density: 2.3
    traits: [transparent]
    spread: 1
    viscosity: 0.8
    temperature: 1200
    capacity: 0.6
    cooling: 0.08
    refraction: 1.5
    heat: [{below: 750, becomes: glass}, {above: 2950, becomes: glass vapour, latent: 5500}]

  - name: cement
    family: powder
    group: building
    help: A fine powder that water turns to mortar.
    tip: Pour it into a little water, and wait five seconds for stone.
    appeal: 60
    color: "#b4b2a6"
    shade: [120, 134]
    density: 1.45
    repose: 40
    traits: [solid]
    capacity: 0.27
    heat: [{above: 1550, becomes: lava}]
    rules:
      - {touching: wet, chance: 0.2, becomes: mortar, other_becomes: mortar}

  - name: mortar
    family: liquid
    group: building
    help: Pour it into a mould. In about five seconds it sets to stone, unless it is boiled dry.
    tip: Pour it into a wooden mould, and burn the wood off once it has set.
    appeal: 64
    color: ["#6c726c", "#7f8794"]
    density: 2.2
    spread: 2
    viscosity: 0.5
    capacity: 0.6
    life: [280, 340]
    leaves: stone
    heat: [{above: 100, becomes: cement}]

  - name: coal
    family: powder
    group: powders
    help: Slow to light, and then burns as cinders, long and hot enough to melt copper.
    tip: Heap it under a copper pot of water, and light it.
    appeal: 70
    synonyms: [anthracite]
    color: "#34333d"
    shade: [92, 168]
    density: 1.35
    repose: 38
    viscosity: 0.4
    traits: [solid, flammable]
    capacity: 0.4
    heat: [{above: 500, becomes: cinder}]
    rules:
      - {touching: flame, chance: 0.02, becomes: cinder}

  - name: ash
    family: powder
    group: powders
    help: What a fire leaves. It is light, and water turns it to soil.
    tip: Blow it about with a fan, or wet it to make soil.
    appeal: 30
    color: "#a09ca0"
    shade: [96, 140]
    density: 0.6
    repose: 42
    conductivity: 0.02
    cooling: 1
    traits: [solid]
    capacity: 0.12
    heat: [{above: 1300, becomes: lava}]
    rules:
      - {touching: fresh, chance: 0.01, becomes: soil}

  - name: gunpowder
    family: powder
    group: explosives
    help: One touch of flame, or 200 °C, and the whole heap explodes.
    tip: Pour a heap, lead a fuse away from it, and light the far end. In a tube of steel, it fires a shot.
    appeal: 95
    synonyms: [black powder]
    color: "#555a52"
    shade: [90, 160]
    density: 1.7
    repose: 30
    traits: [solid, flammable]
    capacity: 0.35
    explosive: 3
    ignition: 200
    leaves: blast gas
