# A melt sets some way below the point at which its metal melts, so no cell flickers between the two.
materials:
  - name: iron
    family: static
    group: metals
    help: Conducts heat and glows with it. Melts at 1,500 °C, and rusts in brine.
    color: {over: temperature, stops: {200: "#69788c", 550: "#8e3a34", 900: "#e8541e", 1500: "#ffc46b"}}
    shade: [122, 134]
    density: 7.9
    traits: [solid, metal]
    conductivity: 0.7
    cooling: 0.05
    heat: [{above: 1500, becomes: molten iron}]
    rules:
      - {touching: salty, chance: 0.002, becomes: rust}

  - name: molten iron
    family: liquid
    group: metals
    help: White-hot metal that fills a mould, and sets to iron below 1,400 °C.
    color: {over: temperature, stops: {1400: "#ffb14d", 2000: "#fff3cf"}}
    shade: [122, 134]
    density: 7.0
    spread: 4
    temperature: 2000
    conductivity: 0.7
    cooling: 0.03
    heat: [{below: 1400, becomes: iron}]

  - name: rust
    family: powder
    group: metals
    help: Crumbled iron. At 1,600 °C it smelts back.
    color: "#a4552f"
    shade: [96, 146]
    density: 5.2
    repose: 40
    traits: [solid]
    heat: [{above: 1600, becomes: molten iron}]

  - name: copper
    family: static
    group: metals
    help: The best conductor of heat, for pans and coolers. Melts at 1,085 °C.
    color: {over: temperature, stops: {200: "#c67a4e", 650: "#d9502e", 1085: "#ffa057"}}
    shade: [122, 134]
    density: 8.9
    traits: [solid, metal]
    conductivity: 1
    cooling: 0.05
    heat: [{above: 1085, becomes: molten copper}]

  - name: molten copper
    like: molten iron
    help: Cool enough to pour into an iron mould. It sets below 1,000 °C.
    color: {over: temperature, stops: {1000: "#ff9248", 1400: "#ffdca8"}}
    density: 8.0
    temperature: 1400
    conductivity: 1
    heat: [{below: 1000, becomes: copper}]

  - name: lead
    family: static
    group: metals
    help: Melts at 327 °C, in any fire. A plug of it makes a valve that opens with heat.
    color: "#565b78"
    shade: [122, 134]
    density: 11.3
    traits: [solid, metal]
    conductivity: 0.4
    cooling: 0.1
    heat: [{above: 327, becomes: molten lead}]

  - name: molten lead
    like: molten iron
    help: A silvery melt that sets below 290 °C.
    color: "#9a9cba"
    density: 10.7
    temperature: 450
    conductivity: 0.4
    cooling: 0.1
    heat: [{below: 290, becomes: lead}]

  - name: gold
    family: powder
    group: metals
    help: Grains so dense that they sink in mercury. Acid leaves them, and eats the sand around them.
    color: "#f7c92e"
    shade: [104, 156]
    density: 19.3
    traits: [metal]
    conductivity: 0.9

  - name: mercury
    family: liquid
    group: metals
    help: A metal that is liquid in the cold. Sand and gravel float on it.
    color: "#b8c2cf"
    shade: [120, 140]
    density: 13.5
    spread: 8
    traits: [metal]
    conductivity: 0.6

  - name: sodium
    family: powder
    group: metals
    help: Floats on water and bursts into sparks there, giving off hydrogen. Keep it under oil.
    color: "#d3cfb4"
    density: 0.97
    traits: [solid, metal]
    conductivity: 0.6
    rules:
      - {touching: wet, chance: 0.1, becomes: spark, other_becomes: hydrogen}

  - name: thermite
    family: powder
    group: metals
    help: A flame turns it to molten iron at 3,500 °C, which melts through iron and stone.
    color: "#8c5a5a"
    shade: [100, 156]
    density: 4.0
    traits: [solid]
    conductivity: 0.3
    rules:
      - {crowd: {of: flame, count: [1, 8]}, chance: 0.5, becomes: molten iron, temperature: 3500}
      - {above: 600, becomes: molten iron, temperature: 3500}
