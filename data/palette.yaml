# What the colours of a picture become when its stroke gives no `palette`. A pixel takes the nearest colour here.

# The colours of a background, which is empty. The first of each list is the pure one.
light: ["#ffffff", "#e4e4e4", "#fdf6e3", "#cfe8ff", "#add8e6", "#87ceeb", "#87cefa", "#6cb0f0"]
dark: ["#000000", "#10131c", "#0b1030"]

# These materials stay what they are, alone or together. Each stands for its own colour too.
# Every green material grows, so green is wood.
materials:
  stone: ["#ffffff", "#b0b0b0", "#808080", "#606060"]
  wall: ["#000000", "#383838"]
  sand: ["#ffff00", "#ffd700", "#ffa500", "#f4a460", "#c2b280", "#f5deb3", "#f0e68c"]
  water: ["#0000ff", "#000090", "#1e60ff", "#006994", "#00a2e8", "#00ffff", "#20b2c0"]
  wood: ["#8b4513", "#5c3a1e", "#b97a57", "#00ff00", "#22b14c", "#006400", "#6b8e23", "#90d070"]
  brick: ["#ff0000", "#880015", "#e06060", "#ff00ff", "#800080", "#ff90b0"]
