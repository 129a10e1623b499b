title: Sun and no rain
about: A transistor conducts while its gate is live, and an inverter while its gate is dead. Two in a row make a logic gate.
look: {style: luminous, sky: cave, exposure: 1.5, glow: 0.5}

goal:
  name: challenge-09-logic
  text: Make the picnic lamp shine when there is sun and no rain, and at no other time.
  hint: Put a transistor against the end of the sun's line, and an inverter against the rain's. Wire the battery through both to the lamp, and keep the wire off the lines.
  win: {text: Tester satisfied, on: verdict, at_most: 0}
  hold: 6
  allow:
    paint: [{material: wire}, {material: transistor}, {material: inverter}]
    erase: [wire, transistor, inverter, copper, molten copper]
    areas: {rect: [44, 58, 212, 44]}

materials:
  - {name: board, like: wall, hidden: true, color: "#1c4a40", shade: [122, 134], help: The edge of the circuit board.}
  - {name: gate, glow: 0.3}
  - {name: transistor, glow: 0.3}
  - {name: inverter, glow: 0.3}
  - {name: wire, glow: 0.15}
  - {name: battery, glow: 0.2}
  - {name: ground, glow: 0.2}

  # The weather is two clocks, one of which is twice as slow as the other.
  - {name: no sun, like: ground, hidden: true, color: "#4a4430", life: 70, leaves: sun, help: Gives 0 volts.}
  - {name: sun, like: battery, hidden: true, color: "#ffd040", glow: 1.5, life: 70, leaves: no sun, help: Gives 12 volts.}
  - {name: no rain, like: ground, hidden: true, color: "#2c3a50", life: 140, leaves: shower, help: Gives 0 volts.}
  - {name: shower, like: battery, hidden: true, color: "#58a8ff", glow: 1.2, life: 140, leaves: no rain, help: Gives 12 volts.}

  # It is slow, so that it overlooks the moment that a signal takes to pass a part.
  - {name: verdict, like: delay, hidden: true, delay: 12, color: {over: aux, stops: {127: "#30a050", 128: "#ff3830"}}, glow: 1, help: Red while the lamp is wrong.}

sand:
  size: [320, 180]
  paint:
    - {rect: [0, 0, 320, 180], material: board}
    - {rect: [4, 4, 312, 172], material: empty}

    - {rect: [24, 72, 22, 16], material: battery}
    - {rect: [254, 78, 12, 4], material: gate}
    - {circle: [274, 80, 10.4], material: lamp}
    - {rect: [285, 74, 10, 12], material: ground}

    # The tester has a row for each way of being wrong. The lamp is lit with no sun, or in the rain, or is dark on a fine day.
    - {rect: [24, 116, 8, 48], material: battery}
    - {rect: [32, 120, 254, 2], material: wire}
    - {rect: [32, 139, 254, 2], material: wire}
    - {rect: [32, 158, 254, 2], material: wire}
    - {rect: [284, 120, 2, 40], material: gate}
    - {rect: [286, 139, 4, 2], material: gate}
    - {circle: [298, 140, 8.4], material: verdict}

    # The lines of the sun, the rain and the lamp.
    - {rect: [109, 40, 3, 32], material: gate}
    - {rect: [189, 40, 3, 32], material: gate}
    - {rect: [12, 46, 98, 2], material: gate}
    - {rect: [12, 46, 2, 124], material: gate}
    - {rect: [12, 168, 100, 2], material: gate}
    - {rect: [110, 112, 2, 58], material: gate}
    - {rect: [190, 46, 120, 2], material: gate}
    - {rect: [310, 46, 2, 124], material: gate}
    - {rect: [190, 168, 122, 2], material: gate}
    - {rect: [190, 112, 2, 58], material: gate}
    - {rect: [259, 82, 2, 73], material: gate}
    - {rect: [109, 119, 4, 4], material: crossing}
    - {rect: [109, 138, 4, 4], material: crossing}
    - {rect: [109, 157, 4, 4], material: crossing}
    - {rect: [189, 119, 4, 4], material: crossing}
    - {rect: [189, 138, 4, 4], material: crossing}
    - {rect: [189, 157, 4, 4], material: crossing}
    - {rect: [258, 119, 4, 4], material: crossing}
    - {rect: [258, 138, 4, 4], material: crossing}
    - {rect: [94, 114, 16, 2], material: gate}
    - {rect: [94, 116, 8, 10], material: inverter}
    - {rect: [243, 114, 16, 2], material: gate}
    - {rect: [243, 116, 8, 10], material: transistor}
    - {rect: [174, 133, 16, 2], material: gate}
    - {rect: [174, 135, 8, 10], material: transistor}
    - {rect: [243, 133, 16, 2], material: gate}
    - {rect: [243, 135, 8, 10], material: transistor}
    - {rect: [94, 152, 16, 2], material: gate}
    - {rect: [94, 154, 8, 10], material: transistor}
    - {rect: [174, 152, 16, 2], material: gate}
    - {rect: [174, 154, 8, 10], material: inverter}
    - {rect: [243, 152, 16, 2], material: gate}
    - {rect: [243, 154, 8, 10], material: inverter}
    - {circle: [110, 31, 9.4], material: sun}
    - {line: [182, 35, 198, 35], radius: 5.4, material: no rain}
    - {circle: [189, 29, 7.4], material: no rain}

signs:
  - {at: [110, 20], text: Sun}
  - {at: [190, 20], text: Rain}
  - {at: [35, 70], text: Battery}
  - {at: [274, 68], text: Picnic}
  - {at: [60, 118], text: The tester}
