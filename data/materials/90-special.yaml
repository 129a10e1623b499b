materials:
  - name: wall
    family: static
    group: special
    help: Nothing moves, heats or destroys it.
    color: "#38425a"
    shade: [125, 131]
    density: 1000
