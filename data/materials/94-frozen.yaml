# What cold makes of the materials before this file. Oil and honey stiffen with no latent heat, so each thaws a little
# above where it sets. A liquid gas conducts little, because a film of its own vapour lies round it.
materials:
  - name: dry ice
    family: powder
    group: heat and cold
    help: Frozen carbon dioxide. Above -78 °C it turns straight back to the gas.
    tip: Drop it into warm water, and watch the gas bubble out.
    appeal: 56
    color: "#cfdde8"
    shade: [118, 136]
    density: 1.56
    repose: 42
    traits: [solid]
    temperature: -90
    conductivity: 0.02
    capacity: 0.45
    cooling: 0.15
    heat: [{above: -78, becomes: carbon dioxide, latent: 210}]

  - name: nitrogen
    family: gas
    group: gases
    help: The cold fog of liquid nitrogen. It hugs the ground, and is plain air once it has warmed.
    hidden: true
    color: {over: temperature, stops: {-196: "#b4d6de", -20: "#2a3a48"}}
    shade: [116, 140]
    density: 0.3
    spread: 5
    temperature: -190
    conductivity: 0.02
    capacity: 0.2
    expansion: 10
    cooling: 1.2
    heat: [{below: -196, becomes: liquid nitrogen, latent: 38}, {above: -20, becomes: empty}]

  - name: liquid methane
    family: liquid
    group: other states
    help: Boils above -162 °C into a gas that explodes.
    hidden: true
    color: "#86b896"
    shade: [122, 136]
    density: 0.42
    spread: 7
    temperature: -170
    conductivity: 0.01
    capacity: 0.35
    cooling: 0.1
    heat: [{above: -162, becomes: methane, latent: 51}, {below: -182, becomes: frozen methane, latent: 6}]

  - name: liquid hydrogen
    like: liquid methane
    help: Boils above -253 °C into a gas that explodes.
    hidden: true
    color: "#909ce0"
    density: 0.071
    temperature: -255
    capacity: 0.16
    cooling: 0.05
    heat: [{above: -253, becomes: hydrogen, latent: 7.6}, {below: -259, becomes: frozen hydrogen, latent: 1}]

  - name: liquid helium
    like: liquid methane
    help: Boils above -269 °C, and never freezes.
    hidden: true
    color: "#d9a6c4"
    density: 0.125
    temperature: -271
    capacity: 0.13
    cooling: 0.01
    heat: [{above: -269, becomes: helium, latent: 0.6}]

  - name: frozen oil
    family: static
    group: other states
    help: It melts above -25 °C.
    hidden: true
    color: "#b07a55"
    shade: [120, 138]
    density: 0.88
    traits: [solid, flammable]
    temperature: -45
    capacity: 0.38
    cooling: 0.1
    heat: [{above: -25, becomes: oil}]

  - name: frozen honey
    like: frozen oil
    help: It melts above -40 °C.
    hidden: true
    color: "#ebb65c"
    density: 1.44
    traits: [solid]
    temperature: -60
    capacity: 0.5
    heat: [{above: -40, becomes: honey}]

  - name: frozen brine
    like: frozen oil
    help: It melts above -21 °C.
    hidden: true
    color: "#94d2d9"
    density: 1.04
    traits: [solid]
    temperature: -41
    conductivity: 0.5
    capacity: 0.5
    heat: [{above: -21, becomes: brine, latent: 60}]

  - name: frozen mud
    like: frozen oil
    help: It melts above 0 °C.
    hidden: true
    color: "#6e6260"
    density: 1.36
    traits: [solid]
    temperature: -20
    capacity: 0.5
    heat: [{above: 0, becomes: mud, latent: 30}]

  - name: frozen acid
    like: frozen oil
    help: It melts above -59 °C.
    hidden: true
    color: "#c8e896"
    density: 1.18
    traits: []
    temperature: -79
    capacity: 0.5
    heat: [{above: -59, becomes: acid, latent: 60}]

  - name: frozen alcohol
    like: frozen oil
    help: It melts above -114 °C.
    hidden: true
    color: "#d5c9ec"
    density: 0.91
    temperature: -134
    capacity: 0.3
    heat: [{above: -114, becomes: alcohol, latent: 20}]

  - name: frozen mercury
    like: frozen oil
    help: It melts above -39 °C.
    hidden: true
    color: "#9eabbd"
    density: 14.2
    traits: [solid, metal, reflective]
    temperature: -59
    conductivity: 0.45
    capacity: 0.47
    resistance: 0.022
    heat: [{above: -39, becomes: mercury, latent: 37}]

  - name: frozen nitro
    like: frozen oil
    help: It melts above 13 °C, and explodes just as the liquid does.
    hidden: true
    color: "#dbe3a4"
    density: 1.73
    traits: [solid]
    temperature: -7
    capacity: 0.4
    explosive: 8
    ignition: 60
    leaves: blast gas
    heat: [{above: 13, becomes: nitro, latent: 36}]

  - name: frozen nitrogen
    like: frozen oil
    help: It melts above -210 °C.
    hidden: true
    color: "#c6ecee"
    density: 0.95
    traits: []
    temperature: -230
    conductivity: 0.01
    capacity: 0.37
    heat: [{above: -210, becomes: liquid nitrogen, latent: 5}]

  - name: frozen methane
    like: frozen oil
    help: It melts above -182 °C.
    hidden: true
    color: "#b0d4bb"
    density: 0.49
    traits: []
    temperature: -202
    conductivity: 0.01
    capacity: 0.3
    heat: [{above: -182, becomes: liquid methane, latent: 6}]

  - name: frozen hydrogen
    like: frozen oil
    help: It melts above -259 °C.
    hidden: true
    color: "#b6bff0"
    density: 0.086
    traits: []
    temperature: -272
    conductivity: 0.01
    capacity: 0.06
    heat: [{above: -259, becomes: liquid hydrogen, latent: 1}]
