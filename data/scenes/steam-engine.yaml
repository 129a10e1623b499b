title: Steam engine
about: A fire boils water, and the steam drives a piston and a flywheel. A cam on the wheel lifts a tappet off its contact, which times the valves.
look: {style: luminous, sky: dusk, exposure: 1.2}

materials:
  - {name: water, glow: 0.1}
  - {name: flagstone, hidden: true, like: wall, color: "#6a6478", shade: [108, 144], help: The floor.}
  - {name: masonry, hidden: true, like: flagstone, color: "#a8543f", help: The furnace and the chimney.}
  - {name: kerb, hidden: true, like: flagstone, color: "#b5ad9e", help: Their edges.}
  - {name: casting, hidden: true, like: wall, color: "#3f8a68", glow: 0.05, help: The cylinder and its bed.}
  - {name: lagging, hidden: true, like: wall, color: "#d8b058", glow: 0.05, help: Keeps the boiler hot.}
  - {name: red enamel, hidden: true, like: aluminium, color: "#d8443c", glow: 0.12, help: The flywheel.}

sand:
  size: [392, 210]
  edges: open
  paint:
    # The boiler's roof rises to the cylinder, and leads the steam there. A spring makes up its water.
    - {circle: [146, 378, 264], material: lagging}
    - {circle: [146, 378, 260], material: empty}
    - {rect: [0, 110, 28, 100], material: empty}
    - {rect: [146, 110, 246, 100], material: empty}
    - {rect: [28, 143, 4, 23], material: lagging}
    - {rect: [130, 143, 4, 23], material: lagging}
    - {rect: [130, 143, 16, 4], material: lagging}
    - {rect: [32, 149, 98, 15], material: water, temperature: 100}
    - {rect: [31, 153, 1, 3], material: spring}

    # The furnace and its chimney. The boiler has a floor of copper, with fins.
    - {rect: [0, 198, 392, 12], material: flagstone}
    - {rect: [6, 166, 128, 32], material: masonry}
    - {rect: [6, 58, 22, 110], material: masonry}
    - {rect: [4, 56, 26, 4], material: kerb}
    - {rect: [11, 56, 12, 122], material: empty}
    - {rect: [11, 166, 119, 12], material: empty}
    - {rect: [30, 176, 100, 2], material: torch}
    - {rect: [32, 164, 98, 2], material: copper, temperature: 500}
    - at: [36, 158]
      legend: {c: copper}
      temperature: 500
      rows: [&fins cc......cc......cc......cc......cc......cc......cc......cc......cc......cc......cc......cc,
             *fins, *fins, *fins, *fins, *fins, *fins, *fins, *fins, *fins, *fins, *fins, *fins]

    # The cylinder. The inlet valve is its head, and the exhaust valve is its roof.
    - {rect: [146, 113, 60, 35], material: casting}
    - {rect: [150, 118, 56, 25], material: empty}
    - {line: [158, 150, 150, 194], radius: 4, material: casting, only_empty: true}
    - {line: [194, 150, 202, 194], radius: 4, material: casting, only_empty: true}
    - {line: [156, 174, 196, 174], radius: 2, material: casting}
    - {rect: [140, 193, 72, 5], material: kerb}
    - {rect: [146, 118, 4, 25], material: valve}
    - {rect: [151, 113, 32, 5], material: valve}
    - {line: [152, 111, 161, 98], radius: 1, material: lagging}
    - {line: [182, 111, 173, 98], radius: 1, material: lagging}
    - {line: [161, 98, 161, 80], radius: 1, material: lagging}
    - {line: [173, 98, 173, 80], radius: 1, material: lagging}

    # While the tappet lies on the sensor, the current opens the exhaust, and its gate turns the inlet off.
    - {rect: [249, 84, 4, 4], material: battery}
    - {rect: [245, 81, 8, 3], material: touch sensor}
    - {line: [246, 84, 246, 90], material: wire}
    - {line: [246, 90, 205, 113], material: wire}
    - {rect: [183, 113, 23, 1], material: wire}
    - {rect: [146, 111, 5, 3], material: gate}
    - {rect: [146, 99, 3, 12], material: lamp}
    - {rect: [145, 97, 5, 2], material: ground}
    - {rect: [141, 114, 5, 3], material: battery}
    - {rect: [146, 114, 4, 4], material: inverter}
    - {rect: [146, 143, 4, 3], material: ground}

    - {rect: [166, 118, 7, 25], material: aluminium, body: piston}
    - {rect: [173, 129, 48, 3], material: aluminium, body: piston}
    - {rect: [219, 127, 7, 7], material: brass, body: piston}

    # The cam is a disc of wood, off the centre.
    - {circle: [309, 126, 48], material: wood, body: flywheel}
    - {circle: [310, 130, 48], material: red enamel, body: flywheel}
    - {circle: [310, 130, 43], material: empty}
    - {line: [267, 130, 353, 130], radius: 1, material: red enamel, body: flywheel}
    - {line: [288, 93, 332, 167], radius: 1, material: red enamel, body: flywheel}
    - {line: [332, 93, 288, 167], radius: 1, material: red enamel, body: flywheel}
    - {line: [310, 130, 299, 116], radius: 3, material: red enamel, body: flywheel}
    - {circle: [310, 130, 6], material: brass, body: flywheel}
    - {circle: [322, 150, 5], material: brass, body: flywheel}
    - {rect: [241, 75, 81, 3], material: wood, body: tappet}

    # The rod is thin where it is painted over the rim, since it takes those cells.
    - {line: [222, 130, 299, 116], material: aluminium, body: rod}
    - {line: [222, 130, 259, 123], radius: 1, material: aluminium, body: rod}
    - {line: [270, 121, 299, 116], radius: 1, material: aluminium, body: rod}

    # The load is a dynamo, which lights a lamp.
    - {rect: [360, 194, 24, 4], material: kerb}
    - {circle: [372, 185, 8], material: motor}
    - {rect: [371, 70, 3, 108], material: casting}
    - {rect: [372, 68, 1, 110], material: wire}
    - {rect: [368, 68, 9, 1], material: wire}
    - {rect: [368, 57, 9, 11], material: lamp}
    - {rect: [366, 55, 13, 2], material: ground}
    - {rect: [370, 53, 5, 2], material: ground}
  joints:
    - {hinge: [310, 130], body: flywheel}
    - {slider: [222, 130], body: piston, range: [-12, 32]}
    - {hinge: [222, 130], body: rod, to: piston}
    - {hinge: [299, 116], body: rod, to: flywheel}
    - {slider: [284, 76], body: tappet, direction: [0, 1], range: [-6, 6]}
