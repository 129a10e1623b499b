materials:
  - name: sand
    family: powder
    group: earths
    help: Falls, slides into piles, and sinks through water and oil.
    color: "#e2b86b"
    shade: [110, 140]
    density: 1.5
    traits: [solid]

  - name: stone
    family: static
    group: earths
    help: Stays where it is put. Build ledges, funnels and basins with it.
    color: "#7f8794"
    shade: [114, 138]
    density: 2.6
    traits: [solid]
