title: Hourglass
about: Bands of coloured sand run through a narrow neck, and a few beads ride down with them.
look: {style: luminous, sky: dusk}
materials:
  - {name: rose sand, hidden: true, like: sand, color: "#dd7f6b", help: "Sand, dyed rose."}
  - {name: pale sand, hidden: true, like: sand, color: "#e6d8b8", help: "Sand, bleached pale."}
  - {name: pane, hidden: true, like: stone, color: "#8fc1cf", shade: [124, 132], help: The glass of the hourglass.}
sand:
  size: [300, 200]
  paint: &stage
    - {rect: [102, 12, 97, 176], material: empty} # what the last round left

    - {rect: [102, 21, 97, 4], material: rose sand}
    - {rect: [102, 25, 97, 9], material: sand}
    - {rect: [102, 34, 97, 9], material: pale sand}
    - {rect: [102, 43, 97, 9], material: rose sand}
    - {rect: [102, 52, 97, 10], material: sand}
    - {rect: [102, 62, 97, 12], material: pale sand}
    - {rect: [102, 74, 97, 26], material: rose sand}
    - {line: [86, 66, 133, 113], radius: 20, material: empty} # trims the bands to the glass
    - {line: [214, 66, 167, 113], radius: 20, material: empty}
    - {line: [100, 10, 100, 52], <<: &pane {radius: 1.5, material: pane}}
    - {line: [100, 52, 146, 99], <<: *pane}
    - {line: [146, 100, 100, 147], <<: *pane}
    - {line: [100, 147, 100, 189], <<: *pane}
    - {line: [200, 10, 200, 52], <<: *pane}
    - {line: [200, 52, 154, 99], <<: *pane}
    - {line: [154, 100, 200, 147], <<: *pane}
    - {line: [200, 147, 200, 189], <<: *pane}
    - {line: [92, 8, 208, 8], radius: 3, material: wall}
    - {line: [92, 191, 208, 191], radius: 3, material: wall}
dots:
  ecosystem: false
  gravity: 0
  pull: 600
  restitution: 0.6
  types:
    jade: {color: "#4fe0a8", share: 0, help: A bead.}
    pearl: {color: "#f4f0ff", share: 0, help: A large bead.}
    lapis: {color: "#5a9cff", share: 0, help: A bead.}
  place:
    - {type: jade, at: [450, 76], <<: &bead {radius: 7, density: 0.5}}
    - {type: lapis, at: [520, 76], <<: *bead}
    - {type: jade, at: [590, 76], <<: *bead}
    - {type: lapis, at: [665, 76], <<: *bead}
    - {type: jade, at: [740, 76], <<: *bead}
    - {type: pearl, at: [540, 738], <<: &large {radius: 13, density: 0.5}}
    - {type: pearl, at: [670, 738], <<: *large}
coupling: {digging: 20}
events:
  # It begins again every 62 seconds, until a player builds in it.
  - {tick: 3720, every: 3720, unless_edited: true, paint: *stage}
