title: Aquarium
about: Five kinds of creature hunt, flee, shoal and breed among the rocks, in a slow current.
look: {style: luminous}
dots:
  size: [1200, 800]
  count: 110
  trail: 1.5
  types:
    rock: {color: "#46526b", share: 0}
  fields:
    - {kind: vortex, circle: [600, 400, 380], strength: 8}
  place:
    - {type: rock, static: true, at: [150, 790], radius: 80}
    - {type: rock, static: true, at: [255, 805], radius: 50}
    - {type: rock, static: true, at: [60, 805], radius: 40}
    - {type: rock, static: true, at: [930, 805], radius: 45}
    - {type: rock, static: true, at: [1030, 795], radius: 70}
