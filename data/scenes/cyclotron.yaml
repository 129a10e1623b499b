title: Cyclotron
about: A magnetic field bends ions into circles, and a gap kicks them twice a turn. They spiral out, yet each turn takes as long as the last.
look: {style: luminous}
dots:
  size: [1200, 800]
  ecosystem: false
  walls: false
  collisions: false
  gravity: 0
  coulomb: 0
  trail: 3
  types:
    proton: {color: "#ff6b81"}
    helion: {color: "#ffd166"}
    deuteron: {color: "#5ad1ff"}
  fields:
    # A turn takes 2 pi m / (q B): two, three and four seconds for these ions.
    - {kind: magnetic, rect: [0, 0, 1200, 800], strength: 3.14159}
    # The gap. Its two halves push opposite ways, as an alternating voltage would when each ion arrives.
    - {kind: wind, rect: [585, 0, 30, 400], direction: [-1, 0], strength: 200}
    - {kind: wind, rect: [585, 400, 30, 400], direction: [1, 0], strength: 200}
    # A trace of gas takes back as much as the gap gives, before any ion reaches the rim.
    - {kind: drag, rect: [0, 0, 1200, 800], strength: 0.01}
  place:
    - {type: proton, count: 40, at: [650, 400], velocity: [0, -157], scatter: 8, jitter: 25, charge: 1, mass: 1, radius: 2.5}
    - {type: helion, count: 40, at: [550, 400], velocity: [0, 105], scatter: 8, jitter: 17, charge: 2, mass: 3, radius: 3.5}
    - {type: deuteron, count: 40, at: [670, 400], velocity: [0, -110], scatter: 8, jitter: 12, charge: 1, mass: 2, radius: 3}
