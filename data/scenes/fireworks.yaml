title: Fireworks
about: A fuse burns along a pier from mortar to mortar, and shells of five colours burst over the bay.
look: {style: luminous, light_trails: 0.88}
materials:
  - {name: red star, hidden: true, like: star, color: ["#ffffff", "#ff5a6e", "#ff2440", "#b01430", "#200a14"], help: "A spark."}
  - {name: green star, hidden: true, like: star, color: ["#ffffff", "#7dff9a", "#26e060", "#14903c", "#0a1c14"], help: "A spark."}
  - {name: blue star, hidden: true, like: star, color: ["#ffffff", "#7ab8ff", "#3a78ff", "#2440c0", "#0c1028"], help: "A spark."}
  - {name: violet star, hidden: true, like: star, color: ["#ffffff", "#f08aff", "#c040ff", "#7420b0", "#180c24"], help: "A spark."}
  - {name: gold star, hidden: true, like: star, density: 0.09, life: [90, 150], help: "A spark."}
  - {name: gold shell, hidden: true, like: lit firework, density: 0.16, life: [62, 76], explosive: 5, shrapnel: 220, leaves: gold star, help: "Bursts in gold."}
  - {name: red shell, hidden: true, like: gold shell, leaves: red star, help: "Bursts in red."}
  - {name: green shell, hidden: true, like: gold shell, explosive: 4, leaves: green star, help: "Bursts in green."}
  - {name: blue shell, hidden: true, like: gold shell, explosive: 6, leaves: blue star, help: "Bursts in blue."}
  - {name: violet shell, hidden: true, like: gold shell, explosive: 3, leaves: violet star, help: "Bursts in violet."}

  # A spark at a breech puts a charge in its mortar, and the charge has a moment in which to take a shell.
  - name: charge
    hidden: true
    help: Lifts a shell.
    group: scenery
    family: static
    color: "#ffe2a8"
    life: 6
    explosive: 20
    ignition: 3000
    rules:
      - {touching: empty, side: up, chance: 0.3, other_becomes: gold shell}
      - {touching: empty, side: up, chance: 0.3, other_becomes: red shell}
      - {touching: empty, side: up, chance: 0.3, other_becomes: green shell}
      - {touching: empty, side: up, chance: 0.3, other_becomes: blue shell}
      - {touching: empty, side: up, chance: 0.3, other_becomes: violet shell}
  - {name: mortar tube, hidden: true, like: wall, color: "#69788c", help: "A mortar."}
  - {name: spent breech, hidden: true, like: mortar tube, color: ["#ff8a3d", "#69788c"], life: [45, 70], leaves: breech, help: "Cools before it loads again."}
  - name: breech
    hidden: true
    help: Loads its mortar when a spark comes by.
    like: mortar tube
    rules: {touching: empty, side: up, crowd: {of: flame}, becomes: spent breech, other_becomes: charge}

  # This fuse mends itself behind the spark, and the match lights it again, so the show never ends.
  - {name: cord, hidden: true, like: wall, color: "#b8465a", rules: {crowd: {of: flame}, chance: 0.3, becomes: burning cord}, help: "A fuse that mends itself."}
  - {name: burning cord, hidden: true, like: wall, color: ["#ffffff", "#ffb347"], glow: 3, traits: [flame], life: [20, 26], leaves: burnt cord, help: "Passes the spark on."}
  - {name: burnt cord, hidden: true, like: wall, color: ["#c2451f", "#2a2630", "#2a2630", "#b8465a"], life: 80, leaves: cord, help: "Soon whole again."}
  - {name: flare, hidden: true, like: burning cord, life: [200, 240], help: "Lights the finale."}
  - {name: match, hidden: true, like: wall, life: 270, leaves: lit match, help: "Waits, and then lights the cord."}
  - {name: lit match, hidden: true, like: burning cord, leaves: match, help: "Lights the cord."}

  - {name: water, color: "#1c4c88"}
  - {name: hill, hidden: true, like: wall, color: "#35504a", help: "The shore."}
  - {name: lamp, like: wall, color: "#ffd58a", glow: 1.5, help: "Glows."}
  - {name: timber, hidden: true, like: wall, color: "#6e4c30", shade: [112, 140], help: "The pier."}

x-mortar: &mortar
  legend: {"#": mortar tube, b: breech}
  rows: ["#...#", "#...#", "#...#", "##.##", "##b##"]
x-house: &house
  legend: {"#": timber, o: lamp}
  rows: ["..###..", ".#####.", "#######", ".#o#o#.", ".#####.", ".#####."]
x-finale: &finale [{line: [40, 173, 258, 173], material: flare}]

sand:
  size: [300, 200]
  gravity: 50
  blast: {speed: 1.5, heat: 0}
  paint:
    - {rect: [0, 184, 300, 16], material: water}
    - {circle: [-14, 214, 60], material: hill}
    - {circle: [322, 216, 58], material: hill}
    - {at: [3, 152], <<: *house}
    - {at: [290, 159], <<: *house}
    - {rect: [58, 175, 2, 25], material: timber}
    - {rect: [98, 175, 2, 25], material: timber}
    - {rect: [138, 175, 2, 25], material: timber}
    - {rect: [178, 175, 2, 25], material: timber}
    - {rect: [218, 175, 2, 25], material: timber}
    - {rect: [258, 175, 2, 25], material: timber}
    - {rect: [26, 172, 236, 3], material: timber}
    - {line: [24, 168, 30, 173], material: cord}
    - {line: [30, 173, 258, 173], material: cord}
    - {circle: [24, 168, 0], material: lit match}
    - {at: [46, 168], <<: *mortar}
    - {at: [68, 168], <<: *mortar}
    - {at: [90, 168], <<: *mortar}
    - {at: [112, 168], <<: *mortar}
    - {at: [134, 168], <<: *mortar}
    - {at: [156, 168], <<: *mortar}
    - {at: [178, 168], <<: *mortar}
    - {at: [200, 168], <<: *mortar}
    - {at: [222, 168], <<: *mortar}
    - {at: [244, 168], <<: *mortar}
dots:
  ecosystem: false
  gravity: 0
  pull: 200
  types:
    lantern: {color: "#ffb070", share: 0}
  place:
    - {type: lantern, at: [300, 732], velocity: [30, 0], radius: 6, density: 0.5}
    - {type: lantern, at: [560, 732], velocity: [-40, 0], radius: 6, density: 0.5}
    - {type: lantern, at: [800, 732], velocity: [40, 0], radius: 6, density: 0.5}
    - {type: lantern, at: [1000, 732], velocity: [-30, 0], radius: 6, density: 0.5}
events:
  - {tick: 1200, paint: *finale}
  - {tick: 3000, paint: *finale}
  - {tick: 4800, paint: *finale}
  - {tick: 6600, paint: *finale}
  - {tick: 8400, paint: *finale}
  - {tick: 10200, paint: *finale}

  # A finale spends the whole fuse, so it is lit again in the middle.
  - {tick: 1560, paint: &encore {circle: [146, 173, 0], material: burning cord}}
  - {tick: 3360, paint: *encore}
  - {tick: 5160, paint: *encore}
  - {tick: 6960, paint: *encore}
  - {tick: 8760, paint: *encore}
  - {tick: 10560, paint: *encore}
