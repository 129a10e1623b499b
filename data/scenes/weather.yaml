title: Weather
about: A warm sea evaporates. The vapour rises and cools to cloud, which rains on the hills and snows on the peak, and streams run back.
look: {style: luminous, sky: dusk}

# There is no wind but what the heat makes. Each drop is always one cell, of water, vapour, cloud or snow.
materials:
  - name: water
    temperature: 28
    cooling: 0.003
    rules: {touching: empty, side: up, above: 28, chance: 0.033, becomes: vapour}
  - name: vapour
    hidden: true
    help: Warm, damp air. It rises until it has cooled to cloud.
    group: scenery
    family: gas
    color: {over: temperature, stops: {18: "#6a7a9c", 30: "#26324c"}}
    density: 0.02
    temperature: 30
    conductivity: 0
    cooling: 0.055
    heat: {below: 18, becomes: rain cloud}
  - name: rain cloud
    hidden: true
    help: Darkens as it cools, and then rains, or snows below 0 °C.
    group: scenery
    family: gas
    color: {over: temperature, stops: {3: "#77819f", 11: "#cfd8e8", 18: "#f4f7fc"}}
    density: 0.141
    spread: 2
    temperature: 18
    conductivity: 0.1
    capacity: 0.1
    cooling: 0.03
    heat: [{below: 6, becomes: water, chance: 0.004}, {below: 0, becomes: snow, chance: 0.01}]
  - {name: snow, glow: 0.1}
  - {name: warm sand, hidden: true, like: wall, color: "#d8a860", shade: [110, 144], temperature: 90, conductivity: 0.7, help: Keeps the sea warm.}
  - {name: granite, hidden: true, like: wall, color: "#6a6478", shade: [108, 144], temperature: 18, conductivity: 0.07, help: Warm enough to thaw snow.}
  - {name: shale, hidden: true, like: granite, color: "#524e62", help: A layer of it.}
  - {name: meadow, hidden: true, like: granite, color: "#5aac50", shade: [100, 150], help: Its foothills.}
  - {name: glacier, hidden: true, like: wall, color: "#dbe8f8", glow: 0.1, help: Old snow.}
  - {name: needles, hidden: true, like: wall, family: organic, color: "#257a52", shade: [96, 152], help: A fir.}

x-fir: &fir # with no trunk, so that the stream passes
  legend: {n: needles}
  rows: [...n..., ...n..., ..nnn.., ..nnn.., .nnnnn., ..nnn.., .nnnnn., nnnnnnn, ...n...]

sand:
  size: [300, 200]
  ambient: -6
  spawn:
    - {creature: fish, rect: [20, 155, 90, 25], count: 8}
  paint:
    # The land is what great discs leave of a block, and each disc lays down a stratum.
    - {rect: [0, 36, 300, 164], material: granite}
    - {circle: [170, -20, 186], material: shale}
    - {circle: [170, -20, 176], material: granite}
    - {circle: [170, -20, 164], material: shale}
    - {circle: [170, -20, 158], material: granite}
    - {circle: [290, 46, 34], material: glacier}
    - {line: [280, 70, 270, 88], radius: 2, material: glacier}
    - {line: [290, 70, 290, 86], radius: 2, material: glacier}
    - {circle: [178, 50, 77], material: meadow}
    - {circle: [132, 68, 83], material: meadow}
    - {circle: [178, 47, 77], material: empty}
    - {circle: [132, 65, 83], material: empty}
    - {circle: [226, 24, 66], material: empty}
    - {rect: [0, 0, 280, 40], material: empty}
    - {circle: [330, 10, 46], material: empty}
    - {rect: [0, 180, 76, 20], material: warm sand}
    - {circle: [30, 52, 142], material: empty}
    - {rect: [0, 135, 175, 65], material: water, only_empty: true}
    - {at: [186, 110], <<: *fir}
    - {at: [200, 106], <<: *fir}
    - {at: [213, 99], <<: *fir}
    - {at: [225, 90], <<: *fir}

    # The cycle is under way.
    - {line: [10, 130, 14, 70], radius: 9, material: vapour, fill: 0.15}
    - {line: [30, 34, 80, 26], radius: 14, material: rain cloud, fill: 0.4}
    - {line: [120, 26, 170, 24], radius: 11, material: rain cloud, fill: 0.5, temperature: 7}
    - {line: [225, 18, 265, 16], radius: 9, material: rain cloud, fill: 0.5, temperature: 2}

coupling: {harm: false}
