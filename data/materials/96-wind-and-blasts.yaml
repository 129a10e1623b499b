materials:
  - name: fallen leaf
    family: powder
    group: life
    help: What a gale or a blast tears from a tree. It blows about, floats, and burns in a flash.
    hidden: true
    color: "#a89a3c"
    shade: [92, 160]
    density: 0.2
    repose: 45
    viscosity: 0.5
    traits: [flammable, edible, rots]
    conductivity: 0.03
    capacity: 0.1
    heat: [{above: 220, becomes: fire}]

  - name: blast gas
    like: fire
    group: explosives
    help: The flame of an explosive. It swells to many times its size, so it drives a shot from a barrel.
    hidden: true
    density: 0.032
    expansion: 120
