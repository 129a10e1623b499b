title: Welcome
about: Coloured sand pours into dunes while a spring steps down to an oasis. Paint into it.
materials:
  - {name: rose sand, like: sand, color: "#dd7f6b", help: "Sand, dyed rose."}
  - {name: pale sand, like: sand, color: "#e6d8b8", help: "Sand, bleached pale."}
sand:
  size: [300, 200]
  paint:
    - {rect: [150, 168, 150, 32], material: water}
    - {circle: [60, 36, 16], material: sand}
