# A melt sets where its metal melts. The latent heat between the two keeps a cell from flickering.
materials:
  - name: iron
    family: static
    group: metals
    help: Conducts heat and glows with it. Melts at 1,538 °C, and rusts in brine.
    tip: Hold a torch under one end of a bar, and watch the heat creep along. Leave some in brine to rust.
    appeal: 82
    synonyms: [cast iron]
    color: {over: temperature, stops: {200: "#69788c", 550: "#8e3a34", 900: "#e8541e", 1500: "#ffc46b"}}
    shade: [122, 134]
    density: 7.9
    traits: [solid, metal, ferrous]
    conductivity: 0.7
    capacity: 0.85
    cooling: 0.05
    resistance: 0.01
    heat: [{above: 1538, becomes: molten iron, latent: 460}]
    rules:
      - {touching: salty, chance: 0.002, becomes: rust}

  - name: molten iron
    family: liquid
    group: metals
    help: White-hot metal that fills a mould of brick, and sets to iron.
    tip: Pour it into a mould of brick, or into a pond.
    appeal: 66
    synonyms: [molten metal]
    color: {over: temperature, stops: {1538: "#ffb14d", 2000: "#fff3cf"}}
    shade: [122, 134]
    density: 7.0
    spread: 4
    temperature: 1700
    conductivity: 0.7
    capacity: 1.35
    cooling: 0.03
    resistance: 0.14
    heat: [{below: 1538, becomes: iron, latent: 460}, {above: 2862, becomes: iron vapour, latent: 10200}]

  - name: rust
    family: powder
    group: powders
    help: Crumbled iron. At 1,565 °C it smelts back.
    tip: Pour molten aluminium over it to make thermite, or drop a pinch into peroxide.
    appeal: 24
    synonyms: [iron oxide]
    color: "#a4552f"
    shade: [96, 146]
    density: 5.2
    repose: 40
    traits: [solid, catalyst]
    capacity: 0.8
    heat: [{above: 1565, becomes: molten iron, latent: 460}]

  - name: copper
    family: static
    group: metals
    help: The best conductor of heat, for pans and coolers. Melts at 1,085 °C.
    tip: Draw a pan of it over a torch, and boil water or fry an egg.
    appeal: 76
    color: {over: temperature, stops: {200: "#c67a4e", 650: "#d9502e", 1085: "#ffa057"}}
    shade: [122, 134]
    density: 8.9
    traits: [solid, metal, reflective]
    conductivity: 1
    capacity: 0.82
    cooling: 0.05
    resistance: 0.0017
    heat: [{above: 1085, becomes: molten copper, latent: 440}]

  - name: molten copper
    like: molten iron
    help: Cool enough to pour into an iron mould, where it sets to copper.
    hidden: true
    color: {over: temperature, stops: {1085: "#ff9248", 1400: "#ffdca8"}}
    density: 8.0
    temperature: 1200
    conductivity: 1
    capacity: 1
    resistance: 0.021
    heat: [{below: 1085, becomes: copper, latent: 440}, {above: 2562, becomes: copper vapour, latent: 9000}]

  - name: lead
    family: static
    group: metals
    help: Melts at 327 °C, in any fire. A plug of it makes a valve that opens with heat.
    tip: Plug a hole in a tank with it, and open the tank with a torch.
    appeal: 50
    color: "#565b78"
    shade: [122, 134]
    density: 11.3
    traits: [solid, metal]
    conductivity: 0.35
    capacity: 0.35
    cooling: 0.1
    resistance: 0.02
    heat: [{above: 327, becomes: molten lead, latent: 62}]

  - name: molten lead
    like: molten iron
    help: A silvery melt that sets to lead.
    hidden: true
    color: "#9a9cba"
    density: 10.7
    temperature: 450
    conductivity: 0.35
    capacity: 0.37
    cooling: 0.1
    resistance: 0.095
    heat: [{below: 327, becomes: lead, latent: 62}, {above: 1749, becomes: lead vapour, latent: 2200}]

  - name: gold
    family: powder
    group: metals
    help: Grains so dense that they sink in mercury. Acid leaves them, and eats the sand around them.
    tip: Mix it with sand in a glass bowl, and pour acid in until only the gold is left.
    appeal: 78
    color: "#f7c92e"
    shade: [104, 156]
    density: 19.3
    traits: [metal, reflective]
    conductivity: 0.6
    capacity: 0.6
    resistance: 0.0022
    heat: [{above: 1064, becomes: molten gold, latent: 290}]

  - name: mercury
    family: liquid
    group: metals
    help: A metal that is liquid from -39 to 357 °C. Sand and gravel float on it.
    tip: Drop stones and sand on a pool of it. Pour it on aluminium.
    appeal: 80
    synonyms: [quicksilver]
    color: "#b8c2cf"
    shade: [120, 140]
    density: 13.5
    spread: 8
    traits: [metal, reflective]
    conductivity: 0.45
    capacity: 0.45
    resistance: 0.096
    heat: [{below: -39, becomes: frozen mercury, latent: 37}, {above: 357, becomes: mercury vapour, latent: 950}]

  - name: sodium
    family: powder
    group: metals
    help: Floats on water and bursts into sparks there, giving off hydrogen. Keep it under oil.
    tip: Drop a pinch into a pond.
    appeal: 72
    color: "#d3cfb4"
    density: 0.97
    traits: [solid, metal]
    conductivity: 0.28
    capacity: 0.28
    resistance: 0.0048
    heat: [{above: 98, becomes: molten sodium, latent: 26}]
    rules:
      - {touching: wet, chance: 0.1, becomes: spark, other_becomes: hydrogen}

  - name: thermite
    family: powder
    group: explosives
    help: A flame turns it to molten iron at 2,800 °C, which melts through iron and stone.
    tip: Heap it on an iron plate, and light it.
    appeal: 84
    color: "#8c5a5a"
    shade: [100, 156]
    density: 4.0
    traits: [solid]
    conductivity: 0.3
    capacity: 0.7
    rules:
      - {crowd: {of: flame, count: [1, 8]}, chance: 0.5, becomes: molten iron, temperature: 2800}
      - {above: 1200, becomes: molten iron, temperature: 2800}
