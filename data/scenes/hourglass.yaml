title: Hourglass
about: Bands of coloured sand run through a narrow neck, and pile up below.
materials:
  - {name: rose sand, like: sand, color: "#dd7f6b", help: "Sand, dyed rose."}
  - {name: pale sand, like: sand, color: "#e6d8b8", help: "Sand, bleached pale."}
  - {name: pane, like: stone, color: "#8fc1cf", shade: [124, 132], help: The glass of the hourglass.}
sand:
  size: [300, 200]
  paint:
    - {rect: [102, 16, 97, 9], material: rose sand}
    - {rect: [102, 25, 97, 9], material: sand}
    - {rect: [102, 34, 97, 9], material: pale sand}
    - {rect: [102, 43, 97, 9], material: rose sand}
    - {rect: [102, 52, 97, 10], material: sand}
    - {rect: [102, 62, 97, 12], material: pale sand}
    - {rect: [102, 74, 97, 26], material: rose sand}
    - {line: [86, 66, 133, 113], radius: 20, material: empty} # trims the bands to the glass
    - {line: [214, 66, 167, 113], radius: 20, material: empty}
    - {line: [100, 10, 100, 52], <<: &pane {radius: 1.5, material: pane}}
    - {line: [100, 52, 147, 99], <<: *pane}
    - {line: [147, 100, 100, 147], <<: *pane}
    - {line: [100, 147, 100, 189], <<: *pane}
    - {line: [200, 10, 200, 52], <<: *pane}
    - {line: [200, 52, 153, 99], <<: *pane}
    - {line: [153, 100, 200, 147], <<: *pane}
    - {line: [200, 147, 200, 189], <<: *pane}
    - {line: [92, 8, 208, 8], radius: 3, material: wall}
    - {line: [92, 191, 208, 191], radius: 3, material: wall}
