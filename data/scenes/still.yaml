title: Still
about: Brine boils in a copper pan. Its steam cools under a copper lid and drips off as fresh water, and the salt stays behind.
look: {style: luminous, sky: cave, exposure: 1.3}
sand:
  size: [300, 200]
  paint:
    - {rect: [0, 192, 300, 8], material: brick}

    # The pan, on its heater.
    - {rect: [40, 128, 90, 44], material: copper}
    - {rect: [43, 128, 84, 41], material: empty}
    - {rect: [43, 153, 84, 16], material: brine, temperature: 105}
    - {rect: [46, 172, 78, 4], material: heater, temperature: 350}
    - {rect: [40, 172, 6, 20], material: brick}
    - {rect: [124, 172, 6, 20], material: brick}

    # The hood rises to the condenser, which hangs over the jar.
    - {line: [41, 127, 41, 96], <<: &pane {radius: 1.5, material: pane}}
    - {line: [41, 96, 190, 30], <<: *pane}
    - {line: [128, 127, 128, 90], <<: *pane}
    - {line: [128, 90, 160, 76], <<: *pane}
    - {line: [160, 76, 208, 118], <<: *pane}
    - {line: [262, 30, 262, 76], <<: *pane}
    - {line: [262, 76, 218, 118], <<: *pane}
    - {rect: [188, 26, 76, 5], material: copper}
    - {rect: [188, 22, 76, 4], material: cooler}

    # The jar.
    - {line: [184, 140, 184, 190], <<: *pane}
    - {line: [184, 190, 242, 190], <<: *pane}
    - {line: [242, 140, 242, 190], <<: *pane}
materials:
  - {name: pane, hidden: true, like: glass, conductivity: 0, help: Glass that passes no heat.}
  - {name: cooler, like: cryo, temperature: 5, help: Stays at 5 °C.}
  - {name: steam, cooling: 0.01, conductivity: 0.5} # the hood is lagged
  - {name: salt, cooling: 0.02}
