title: Diving bells
about: Air keeps the sea out of three bells, and depth squeezes it. A valve floods the last, and a hose blows it dry.
look: {style: luminous, sky: day, exposure: 1.3}

materials:
  - {name: water, color: "#2a7cc8"}
  - {name: bell metal, hidden: true, like: wall, color: "#d0a040", shade: [116, 140], glow: 0.12, help: A bell.}
  - {name: chain, hidden: true, like: wall, color: "#7c8498", help: Holds a bell.}
  - {name: lamp, like: wall, color: "#ffe6a8", glow: 6, help: Lights a bell.}
  - {name: porthole, hidden: true, like: lamp, glow: 1.5, help: Of the ship.}
  - {name: bubbles, hidden: true, group: scenery, family: gas, color: "#bfe4f8", density: 0.1, expansion: 3, life: [40, 80], help: Air from the hose.}

  # The valve and the pump are clocks: each state lasts a while, and leaves the next.
  - {name: plug, hidden: true, like: bell metal, help: Shuts the valve.}
  - {name: valve, like: bell metal, life: 300, leaves: open valve, help: Soon opens.}
  - {name: open valve, hidden: true, like: bell metal, life: 300, leaves: shut valve, rules: {touching: plug, other_becomes: water}, help: Lets the air out.}
  - name: shut valve
    hidden: true
    help: Holds the air from the hose.
    like: bell metal
    life: 700
    leaves: valve
    rules: [{touching: water, side: right, other_becomes: plug}, {touching: empty, side: right, other_becomes: plug}]
  - {name: idle hose, hidden: true, like: chain, life: 600, leaves: hose, help: Waits for the pump.}
  - {name: hose, hidden: true, like: chain, life: 700, leaves: idle hose, rules: {touching: water, side: up, chance: 0.8, other_becomes: bubbles}, help: Gives air.}

  - {name: tide, hidden: true, like: chain, rules: {touching: empty, side: down, other_becomes: water}, help: Keeps the sea at its level.}
  - {name: hull, hidden: true, like: wall, color: "#9a3c34", help: The ship.}
  - {name: white paint, hidden: true, like: wall, color: "#e8e4dc", help: Its cabin.}
  - {name: suit, hidden: true, like: wall, color: "#ff8438", glow: 0.3, help: A diver.}
  - {name: reef, hidden: true, like: wall, color: "#5b5668", shade: [108, 144], help: The sea bed.}
  - {name: kelp, hidden: true, like: wall, family: organic, color: "#2fa068", shade: [96, 152], glow: 0.1, help: Grows on it.}

x-bell: &bell
  legend: {"#": bell metal, _: empty, o: lamp, d: suit}
  rows: |
    ..............#########
    ............#############
    ..........####___ooo___####
    ........####_____ooo_____####
    .......###_________________###
    .......##___________________##
    ......##_____________________##
    .....##_______________________##
    .....##_______________________##
    .....##_______________________##
    ....##_________________________##
    ....##_ddd_____________________##
    ....##_ddd_____________________##
    ....##__d______________________##
    ....##ddd______________________##
    ....##dddd_____________________##
    ....##ddd_d____________________##
    ....##ddd______________________##
    ....##ddddd____________________##
    ....#####_d____________________##
    ....##____d____________________##
    ....##_________________________##
    ....##_________________________##
    ....##_________________________##
    ....##_________________________##
    ....##_________________________##
    ....##_________________________##
    ....##_________________________##
    ....##_________________________##
    ....##_________________________##
    ....##_________________________##
    ....##_________________________##
    ...##___________________________##
    ...##___________________________##
    ...##___________________________##
    ..##_____________________________##
    ..##_____________________________##
    .##_______________________________##
    .##_______________________________##
    ##_________________________________##
x-kelp: &kelp
  legend: {k: kelp}
  rows: [..k, ..k, .kk, .k, .k, .k, .kk, ..k....k, ..kk...k, ...k..kk, ...k..k, ...k..k, ..kk..k, ..k...kk, k.k....k, k.k....k,
         k.kk..kk, kk.k..k, .k.k..k, .k.k.kk, .kkk.k, ..kkkk, ..kkk, ..kkk]

sand:
  size: [300, 220]
  atmosphere: 120
  spawn:
    - {creature: fish, rect: [20, 120, 80, 70], count: 10}
    - {creature: fish, rect: [190, 60, 90, 50], count: 8}
  paint:
    - {rect: [0, 33, 300, 187], material: water}
    - {circle: [20, 290, 110], material: reef}
    - {circle: [140, 400, 194], material: reef}
    - {circle: [310, 300, 96], material: reef}
    - {at: [42, 54], <<: *bell}
    - {at: [122, 100], <<: *bell}
    - {at: [202, 146], <<: *bell}

    # The valve, and the hose.
    - {at: [222, 145], rows: [bwb, vpb, b_b, b_b, ._.], legend: {b: bell metal, w: water, v: valve, p: plug, _: empty}}
    - {rect: [217, 196, 7, 1], material: idle hose}
    - {line: [220, 198, 240, 212], radius: 1, material: chain}

    # The ship. Its chains are dotted, so that water and fish pass.
    - {line: [112, 36, 188, 36], radius: 7, material: hull}
    - {rect: [100, 26, 100, 5], material: hull}
    - {rect: [160, 14, 26, 12], material: white paint}
    - {rect: [170, 6, 5, 8], material: hull}
    - {at: [163, 18], rows: [oo..oo..oo..oo..oo], legend: {o: porthole}}
    - {line: [124, 25, 60, 12], material: chain}
    - {line: [190, 25, 220, 12], material: chain}
    - {line: [60, 12, 60, 53], material: chain, fill: 0.6}
    - {line: [140, 44, 140, 99], material: chain, fill: 0.6}
    - {line: [220, 12, 220, 145], material: chain, fill: 0.6}
    - {rect: [0, 37, 12, 1], material: tide}
    - {rect: [0, 35, 14, 2], material: hull}

    - {at: [8, 160], <<: *kelp}
    - {at: [30, 162], <<: *kelp}
    - {at: [62, 171], <<: *kelp}
    - {at: [128, 186], <<: *kelp}
    - {at: [160, 188], <<: *kelp}
    - {at: [278, 187], <<: *kelp}

coupling: {harm: false}
