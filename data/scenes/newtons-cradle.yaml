title: Newton's cradle
about: As many balls leave a row as struck it, for momentum and energy are both kept. The walls send them back.
dots:
  size: [1200, 800]
  ecosystem: false
  gravity: 0
  restitution: 1
  mass: [1, 1]
  radius: [38, 38]
  trail: 0.5
  types:
    steel: {color: "#b8c4d6"}
    brass: {color: "#f2c15c"}
    copper: {color: "#f08a5d"}
    jade: {color: "#5fd3a5"}
  place:
    # One ball strikes.
    - {type: brass, at: [140, 160], velocity: [240, 0]}
    - {type: steel, at: [520, 160]}
    - {type: steel, at: [600, 160]}
    - {type: steel, at: [680, 160]}
    - {type: steel, at: [760, 160]}
    # Two strike.
    - {type: copper, at: [140, 400], velocity: [240, 0]}
    - {type: copper, at: [220, 400], velocity: [240, 0]}
    - {type: steel, at: [600, 400]}
    - {type: steel, at: [680, 400]}
    - {type: steel, at: [760, 400]}
    # Three strike.
    - {type: jade, at: [140, 640], velocity: [240, 0]}
    - {type: jade, at: [220, 640], velocity: [240, 0]}
    - {type: jade, at: [300, 640], velocity: [240, 0]}
    - {type: steel, at: [680, 640]}
    - {type: steel, at: [760, 640]}
