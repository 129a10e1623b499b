materials:
  - name: water
    family: liquid
    group: liquids
    help: Runs downhill and spreads out quickly. Sand sinks in it, and oil floats on it.
    color: "#2f86d6"
    shade: [123, 133]
    density: 1.0
    spread: 6

  - name: oil
    family: liquid
    group: liquids
    help: A slow, light liquid that floats on water.
    color: "#94502c"
    shade: [121, 135]
    density: 0.8
    spread: 3
    traits: [flammable]
