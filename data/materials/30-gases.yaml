materials:
  - name: smoke
    family: gas
    group: gases
    help: Rises, curls, gathers under ceilings, and fades within five seconds.
    tip: Paint it in front of a fan, or above a fire, to see how the air moves.
    appeal: 70
    color: ["#857f8c", "#5c5b6c", "#363848", "#161924"]
    shade: [114, 142]
    density: 0.05
    spread: 3
    conductivity: 0.005
    capacity: 0.01
    expansion: 2
    cooling: 2
    life: [110, 280]

  - name: steam
    family: gas
    group: gases
    help: Boiled water. It swells and rises, and rains back once it has given off its heat.
    tip: Let it rise to a cold roof, and it rains.
    appeal: 90
    synonyms: [water vapour, water vapor]
    color: {over: temperature, stops: {40: "#6f89a8", 110: "#c3d3e3"}}
    shade: [112, 140]
    density: 0.06
    spread: 4
    temperature: 110
    conductivity: 0.05
    capacity: 0.5
    expansion: 20
    cooling: 1.2
    heat: [{below: 100, becomes: water, latent: 540}]

  - name: fumes
    family: gas
    group: gases
    help: Boiled alcohol. They catch at a touch of flame, and condense below 78 °C.
    hidden: true
    color: "#7d6ca3"
    shade: [112, 140]
    density: 0.12
    spread: 4
    temperature: 85
    conductivity: 0.05
    traits: [flammable]
    capacity: 0.27
    expansion: 6
    cooling: 0.8
    heat: [{below: 78, becomes: alcohol, latent: 160}, {above: 360, becomes: fire}]
    rules:
      - {crowd: {of: flame, count: [1, 8]}, chance: 0.8, becomes: fire}

  - name: methane
    family: gas
    group: gases
    help: Gathers under a roof, and explodes at a touch of flame.
    tip: Fill a cave with it, and bring a flame.
    appeal: 86
    synonyms: [natural gas]
    color: "#5f8a62"
    shade: [108, 142]
    density: 0.055
    spread: 4
    conductivity: 0.02
    traits: [flammable]
    capacity: 0.02
    expansion: 9
    cooling: 1
    explosive: 1.6
    ignition: 540
    leaves: fire
    heat: [{below: -162, becomes: liquid methane, latent: 51}]

  - name: hydrogen
    like: methane
    help: The lightest gas. It explodes into steam, so its blast ends in rain.
    tip: Mix it with oxygen before you light it, for twice the blast.
    appeal: 74
    synonyms: [h2]
    color: "#6572b8"
    density: 0.007
    spread: 6
    expansion: 13
    explosive: 2
    leaves: steam
    heat: [{below: -253, becomes: liquid hydrogen, latent: 7.6}]

  - name: helium
    family: gas
    group: gases
    help: Bubbles up through liquids and most gases, reacts with nothing, and lasts for ever.
    tip: Paint it at the bottom of a pool, or catch it under an upturned cup.
    appeal: 46
    color: "#b5789a"
    shade: [112, 142]
    density: 0.014
    capacity: 0.01
    spread: 5
    expansion: 11
    heat: [{below: -269, becomes: liquid helium, latent: 0.6}]

  - name: carbon dioxide
    family: gas
    group: gases
    help: A heavy gas that pours into hollows and smothers flames. It freezes to dry ice at -78 °C.
    tip: Pour it over a pool of burning oil.
    appeal: 62
    synonyms: [co2]
    color: "#39485a"
    shade: [116, 142]
    density: 0.23
    spread: 5
    conductivity: 0.02
    capacity: 0.02
    expansion: 13
    cooling: 1
    heat: [{below: -78, becomes: dry ice, latent: 210}]
    rules:
      - {touching: flame, other_becomes: smoke}

  - name: cloud
    family: static
    group: gases
    help: Hangs where it is put and slowly rains itself out, or snows below 0 °C.
    tip: Hang one over a garden, or over a fire.
    appeal: 84
    synonyms: [rain]
    color: "#aab6cc"
    shade: [120, 138]
    density: 0.09
    fixed: true
    displaceable: true
    capacity: 0.5
    heat: [{above: 100, becomes: steam}]
    rules:
      - {touching: empty, side: down, above: 0, chance: 0.01, becomes: water}
      - {touching: empty, side: down, below: 0, chance: 0.01, becomes: snow}
