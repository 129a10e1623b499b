materials:
  - name: smoke
    family: gas
    group: gases
    help: Rises, wanders, bubbles up through liquids, and gathers under ceilings.
    color: "#625f70"
    shade: [104, 148]
    density: 0.05
    spread: 3
