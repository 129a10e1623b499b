title: Cannon
about: Gunpowder goes off in a barrel, which has only one way out, and throws red-hot shot across the bay at a fort.
look: {style: luminous, sky: dusk, light_trails: 0.6}

materials:
  # A round grows from the breech, and counts its cells in `aux`: first the charge, then a wad, then the ball.
  - name: cartridge
    hidden: true
    help: Gunpowder in a bag.
    like: gunpowder
    family: static
    rules:
      - {touching: empty, aux: [0, 16], other_becomes: cartridge, add_aux: 1}
      - {touching: empty, aux: 17, other_becomes: wad, add_aux: 1}
  - name: wad
    hidden: true
    help: Goes up in smoke.
    group: scenery
    family: static
    color: "#d8c8a0"
    density: 0.02
    rubble: burning wad
    rules:
      - {touching: empty, aux: [18, 38], other_becomes: wad, add_aux: 1}
      - {touching: empty, aux: 39, other_becomes: ball, add_aux: 1}
  - name: ball
    hidden: true
    help: Flies apart as shot.
    like: wad
    color: "#ff9a4a"
    glow: 0.6
    density: 7.9
    toughness: 0.5
    rubble: shot
    rules: {touching: empty, aux: [40, 47], other_becomes: ball, add_aux: 1}
  - {name: burning wad, hidden: true, like: star, density: 0.05, life: [6, 24], leaves: gun smoke, help: The flash at the muzzle.}
  - {name: gun smoke, hidden: true, like: smoke, color: ["#f0e4d8", "#b4b4c6", "#6a6e88", "#202436"], density: 0.1, life: [100, 220], help: From the wad.}
  - name: shot
    hidden: true
    help: Red-hot iron, which bursts on masonry.
    group: scenery
    family: powder
    color: "#ff9a4a"
    glow: 1.2
    density: 7.9
    holds: true
    life: [200, 230]
    rules: {touching: masonry, chance: 0.5, becomes: impact}
  - {name: impact, hidden: true, group: scenery, family: static, color: "#ffffff", life: 2, explosive: 8, leaves: blast gas, help: Shot as it strikes.}
  - {name: gunmetal, hidden: true, like: wall, color: "#c8963c", shade: [118, 138], help: The barrel.}

  # The breech is a clock: each state lasts a while, and leaves the next.
  - {name: loading breech, hidden: true, like: gunmetal, life: 130, leaves: firing breech, rules: {touching: empty, other_becomes: cartridge}, help: Loads the gun.}
  - {name: firing breech, hidden: true, like: gunmetal, life: 230, leaves: loading breech, rules: {touching: cartridge, other_becomes: fire}, help: Fires it.}

  # The fort is built up again from its footings, a course at a time.
  - {name: rubble, hidden: true, like: gravel, color: "#b5ad9e", life: [150, 300], help: Is cleared away.}
  - name: masonry
    hidden: true
    help: The fort.
    group: scenery
    family: static
    color: "#b5ad9e"
    shade: [104, 146]
    toughness: 2
    rubble: rubble
    rules: {touching: empty, side: up, aux: [0, 59], chance: 0.17, other_becomes: masonry, add_aux: 1}
  - {name: merlon footing, hidden: true, like: wall, color: "#b5ad9e", rules: {touching: empty, side: up, other_becomes: masonry, add_aux: 12}, help: Bears the fort.}
  - {name: tower footing, hidden: true, like: merlon footing, rules: {touching: empty, side: up, other_becomes: masonry, add_aux: 16}, help: Bears the fort.}
  - {name: parapet footing, hidden: true, like: merlon footing, rules: {touching: empty, side: up, other_becomes: masonry, add_aux: 34}, help: Bears the fort.}
  - {name: wall footing, hidden: true, like: merlon footing, rules: {touching: empty, side: up, other_becomes: masonry, add_aux: 37}, help: Bears the fort.}

  - {name: cliff, hidden: true, like: wall, color: "#6a6478", shade: [108, 144], help: The shore.}
  - {name: turf, hidden: true, like: cliff, color: "#5aac50", help: Its top.}
  - {name: oak, hidden: true, like: wall, color: "#8a5c36", shade: [112, 140], help: The carriage.}

sand:
  size: [384, 216]
  edges: open
  blast: {speed: 0.71} # the range
  spawn:
    - {creature: bird, rect: [150, 60, 100, 40], count: 5}
  paint:
    - {rect: [0, 194, 384, 22], material: water}
    - {rect: [0, 214, 384, 2], material: cliff}
    - {line: [-20, 196, 64, 196], radius: 30, material: turf}
    - {line: [-20, 199, 64, 199], radius: 30, material: cliff}
    - {line: [292, 214, 400, 214], radius: 30, material: cliff}

    # The gun.
    - {line: [14, 163, 40, 150], radius: 3, material: oak}
    - {circle: [44, 155, 10], material: oak}
    - {circle: [44, 155, 8], material: empty}
    - {line: [35, 155, 53, 155], material: oak}
    - {line: [44, 146, 44, 164], material: oak}
    - {circle: [23, 151, 3], material: gunmetal}
    - {line: [30, 144, 42, 132], radius: 7.5, material: gunmetal}
    - {line: [42, 132, 56, 118], radius: 6.5, material: gunmetal}
    - {line: [30, 144, 66, 108], radius: 3.7, material: empty}
    - {line: [55, 109, 65, 119], radius: 2, material: empty}
    - {rect: [27, 146, 1, 1], material: loading breech}

    # The fort: three towers, and walls between them.
    - {at: [292, 183], rows: [TTTtttTTTtttTTTwwwWWWwwwWWWwwwWWWwwwTTTtttTTTtttTTTwwwWWWwwwWWWwwwWWWwwwTTTtttTTTtttTTT],
       legend: {T: merlon footing, t: tower footing, W: parapet footing, w: wall footing}}

coupling: {harm: false}
