title: Meteor shower
about: Meteors streak in, dig craters in the banded ground, and throw up the water of a lake, for two minutes.
look: {style: luminous, light_trails: 0.6}
materials:
  - {name: rose sand, hidden: true, like: sand, color: "#dd7f6b", help: "Sand, dyed rose."}
  - {name: pale sand, hidden: true, like: sand, color: "#e6d8b8", help: "Sand, bleached pale."}
  - {name: bedrock, hidden: true, like: basalt, toughness: 64, fixed: true, heat: [], help: Rock that no meteor breaks.}
  - {name: hot grit, hidden: true, like: star, density: 0.4, life: [40, 130], help: A spark from an impact.}
  - {name: impact, hidden: true, group: scenery, family: static, color: "#ffffff", life: 2, explosive: 5, shrapnel: 8, leaves: hot grit, help: What a meteor becomes as it strikes.}
sand:
  size: [300, 200]
  edges: open
  gravity: 110
  blast: {heat: 120}
  paint:
    - {rect: [0, 138, 300, 62], material: sand}
    - {circle: [60, 330, 204], material: sand}
    - {circle: [64, 396, 262], material: pale sand}
    - {circle: [70, 462, 321], material: rose sand}
    - {circle: [76, 530, 381], material: sand}
    - {circle: [82, 600, 443], material: pale sand}
    - {circle: [88, 670, 505], material: rose sand}
    - {circle: [94, 740, 566], material: gravel}
    - {circle: [232, 100, 72], material: water}
    - {rect: [158, 20, 142, 118], material: empty}
    - {rect: [158, 138, 142, 4], material: empty}
    - {rect: [0, 186, 300, 14], material: bedrock}
    - {line: [-8, 128, -4, 200], radius: 12, material: bedrock}
    - {line: [307, 128, 303, 200], radius: 12, material: bedrock}
dots:
  ecosystem: false
  gravity: 0
  pull: 440
  walls: false
  collisions: false
  trail: 0.5
  types:
    meteor: {color: "#ffc48a", share: 0, lift: 1, shatters: 10, remains: impact, help: Bursts where it strikes.}
    fireball: {like: meteor, color: "#a8ffd8", help: A rare large one.}
  place:
    - {type: fireball, at: [20, 20], radius: 17, <<: &falling {velocity: [400, 750], density: 8, life: 12}}
    - {type: meteor, at: [520, -200], radius: 12, <<: *falling}
    - {type: meteor, at: [-200, -900], radius: 9, <<: *falling}

# A swarm starts far above the world, and takes ten seconds to go by. Most of its meteors miss.
x-swarm: &swarm
  - {type: meteor, at: [-1500, -3500], count: 50, scatter: [1000, 3400], radius: 9, <<: *falling}
  - {type: fireball, at: [-1500, -3500], count: 12, scatter: [1000, 3400], radius: 17, <<: *falling}
events:
  - {tick: 0, place: *swarm}
  - {tick: 300, place: *swarm}
  - {tick: 600, place: *swarm}
  - {tick: 900, place: *swarm}
  - {tick: 1200, place: *swarm}
  - {tick: 1500, place: *swarm}
  - {tick: 1800, place: *swarm}
  - {tick: 2100, place: *swarm}
  - {tick: 2400, place: *swarm}
  - {tick: 2700, place: *swarm}
  - {tick: 3000, place: *swarm}
  - {tick: 3300, place: *swarm}
  - {tick: 3600, place: *swarm}
  - {tick: 3900, place: *swarm}
  - {tick: 4200, place: *swarm}
  - {tick: 4500, place: *swarm}
  - {tick: 4800, place: *swarm}
  - {tick: 5100, place: *swarm}
  - {tick: 5400, place: *swarm}
  - {tick: 5700, place: *swarm}
  - {tick: 6000, place: *swarm}
  - {tick: 6300, place: *swarm}
  - {tick: 6600, place: *swarm}
  - {tick: 6900, place: *swarm}
