title: Thermostat
about: A heat sensor and an inverter keep a tank at 60 °C, though snow and blocks of ice fall in. The lamp shows when the heater is on.
look: {style: luminous, exposure: 1.3}

materials:
  - name: water
    color: &warmth {over: temperature, stops: {40: "#1838c8", 50: "#2060e0", 55: "#2898d8", 60: "#38c0a8", 65: "#a8c058", 70: "#d88840", 85: "#b83848"}}
    glow: 0.08
    add_rules: {touching: empty, side: up, above: 50, chance: 0.004, other_becomes: mist}
  - {name: mist, hidden: true, group: scenery, family: gas, color: "#c8d4e4", density: 0.1, life: [60, 140], conductivity: 0, help: Rises from warm water.}
  - {name: scale, hidden: true, like: wall, color: *warmth, shade: [128, 128], glow: 0.08, help: The key to the water's colours.}
  - {name: ice, glow: 0.2}
  - {name: snow, glow: 0.2}
  - {name: frost, hidden: true, like: wall, color: "#dce8f8", glow: 0.03, help: Old snow.}
  - {name: needles, hidden: true, like: wall, color: "#2c7858", shade: [104, 150], help: The pines.}
  - {name: moon, hidden: true, like: wall, color: "#f4f0e0", glow: 0.8, help: Lights the night.}
  - {name: electric heater, color: {over: current, stops: {0: "#70565a", 0.02: "#ff8a3a"}}, glow: 0.9}
  - {name: gate, glow: 0.22}
  - {name: switch, glow: 0.25}
  - {name: inverter, glow: 0.3}
  - {name: relay, glow: 0.3}
  - {name: heat sensor, glow: 0.4}
  - {name: battery, glow: 0.04}
  - {name: print, hidden: true, like: wall, color: "#e4ece4", shade: [128, 128], glow: 0.1, help: The lettering.}
  - {name: stave, hidden: true, like: wall, color: "#a06c3c", shade: [112, 140], help: The tank.}

x-label: &label {legend: {x: print}}
x-ice: &ice {rect: [4, 28, 8, 8], material: ice, body: true, velocity: [50, 20]}
x-flurry: &flurry {rect: [62, 0, 50, 30], material: snow, fill: 0.05, only_empty: true}
x-pine: &pine
  legend: {p: needles, s: frost, t: stave}
  rows: |
    .........s.........
    .........p.........
    ........sss........
    ........sss........
    .......sppps.......
    ......sppppps......
    ......sppppps......
    .....sppppppps.....
    .......sspps.......
    .......sspps.......
    ......sspppps......
    ......sspppps......
    .....sppppppps.....
    ....sppppppppps....
    ....sppppppppps....
    ...sppppppppppps...
    .....sspppppps.....
    .....sspppppps.....
    ....sspppppppps....
    ....sspppppppps....
    ...sppppppppppps...
    ..sppppppppppppps..
    ..sppppppppppppps..
    .sppppppppppppppps.
    ...sspppppppppps...
    ...sspppppppppps...
    ..sspppppppppppps..
    ..sspppppppppppps..
    .sppppppppppppppps.
    sppppppppppppppppps
    ........ttt........
    ........ttt........
    ........ttt........
    ........ttt........

sand:
  size: [240, 160]
  ambient: -2
  probes: {tank: [116, 106]}
  paint:
    - {circle: [206, 22, 10], material: moon}
    - {circle: [211, 18, 9], material: empty}
    - {rect: [0, 146, 240, 14], material: frost}
    - {circle: [0, 196, 58], material: frost}
    - {rect: [0, 152, 240, 8], material: wall}
    - {<<: *pine, at: [2, 106]}
    - {<<: *pine, at: [20, 112]}

    # The chute for the ice.
    - {line: [0, 36, 50, 58], radius: 1.5, material: stave}
    - {line: [0, 68, 28, 50], radius: 1, material: stave}

    # The tank, with an overflow.
    - {rect: [44, 70, 88, 70], material: stave}
    - {rect: [48, 70, 80, 66], material: empty}
    - {rect: [48, 92, 80, 44], material: water, temperature: 59}
    - {rect: [47, 88, 1, 3], material: drain}
    - {rect: [50, 140, 8, 6], material: stave}
    - {rect: [118, 140, 8, 6], material: stave}

    # The heater is eight rods, each of which has a ground at its tip.
    - {rect: [48, 134, 80, 2], material: stave}
    - {rect: [53, 135, 79, 3], material: wire}
    - at: [53, 120]
      legend: {h: electric heater, _: ground}
      temperature: 60
      rows: [____.....____.....____.....____.....____.....____.....____.....____, &rods hhhh.....hhhh.....hhhh.....hhhh.....hhhh.....hhhh.....hhhh.....hhhh, *rods, *rods, *rods, *rods, *rods, *rods, *rods, *rods, *rods, *rods, *rods, *rods, *rods]

    # The controls. Above 60 °C the sensor conducts. The relay closes, and the inverter cuts off the heater.
    - {rect: [146, 62, 88, 80], material: insulator}
    - {rect: [160, 142, 5, 4], material: stave}
    - {rect: [215, 142, 5, 4], material: stave}
    - {rect: [126, 101, 3, 9], material: heat sensor, temperature: 59}
    - {rect: [129, 101, 4, 5], material: battery}
    - {line: [129, 108, 166, 108], material: gate}
    - {rect: [167, 102, 7, 3], material: battery}
    - {rect: [167, 105, 7, 7], material: relay}
    - {line: [170, 112, 170, 114], material: wire}
    - {line: [170, 115, 170, 128], material: gate}
    - {rect: [167, 129, 7, 2], material: gate}

    # The power.
    - {rect: [132, 135, 80, 3], material: wire}
    - {rect: [166, 131, 9, 9], material: inverter}
    - {rect: [189, 131, 9, 9], material: switch, aux: 255}
    - {rect: [212, 129, 14, 11], material: battery}
    - {<<: *label, at: [185, 123], rows: [x...x..x..xxx.x..x, xx.xx.x.x..x..xx.x, x.x.x.xxx..x..x.xx, x...x.x.x..x..x..x, x...x.x.x.xxx.x..x]} # MAIN

    # The lamp is wired beside the heater.
    - {line: [152, 134, 152, 80], material: wire}
    - {rect: [152, 108, 1, 1], material: crossing}
    - {line: [152, 80, 160, 80], material: wire}
    - {circle: [168, 80, 7.5], material: lamp}
    - {rect: [160, 77, 2, 7], material: wire}
    - {rect: [175, 77, 3, 7], material: ground}
    - {<<: *label, at: [184, 78], rows: [x.x.xxx..x..xxx.xxx.x..x..xxx, x.x.x...x.x..x...x..xx.x.x..., xxx.xx..xxx..x...x..x.xx.x.xx, x.x.x...x.x..x...x..x..x.x..x, x.x.xxx.x.x..x..xxx.x..x..xx.]} # HEATING

    # What the colours of the water mean.
    - {rect: [184, 96, 8, 6], material: scale, temperature: 50}
    - {rect: [192, 96, 8, 6], material: scale, temperature: 55}
    - {rect: [200, 96, 8, 6], material: scale, temperature: 60}
    - {rect: [208, 96, 8, 6], material: scale, temperature: 65}
    - {rect: [216, 96, 8, 6], material: scale, temperature: 70}
    - {<<: *label, at: [185, 104], rows: [xxx.xxx, x...x.x, xxx.x.x, ..x.x.x, xxx.xxx]} # 50
    - {<<: *label, at: [201, 104], rows: [xxx.xxx, x...x.x, xxx.x.x, x.x.x.x, xxx.xxx]} # 60
    - {<<: *label, at: [217, 104], rows: [xxx.xxx, ..x.x.x, ..x.x.x, ..x.x.x, ..x.xxx]} # 70

events:
  - {tick: 30, paint: *ice}
  - {tick: 330, paint: *ice}
  - {tick: 530, paint: *flurry}
  - {tick: 630, paint: *ice}
  - {tick: 930, paint: *ice}
  - {tick: 1130, paint: *flurry}
  - {tick: 1230, paint: *ice}
  - {tick: 1530, paint: *ice}
  - {tick: 1730, paint: *flurry}
  - {tick: 1830, paint: *ice}
  - {tick: 2130, paint: *ice}
  - {tick: 2330, paint: *flurry}
  - {tick: 2430, paint: *ice}
