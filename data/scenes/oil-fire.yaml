title: Oil fire
about: A fuse burns down to a slick of oil. The fire runs across the harbour, and takes the pier and a boat with it.
look: {style: luminous}
sand:
  size: [300, 200]
  edges: open # to let the smoke out
  spawn:
    - {creature: fish, rect: [60, 152, 130, 20], count: 7}
  paint: &stage
    - {rect: [30, 110, 250, 30], material: empty} # what the last round left

    # The boat: a slice of a hollow disc, with a mast.
    - {rect: [0, 140, 300, 60], material: water}
    - {circle: [130, 104, 44], material: wood}
    - {rect: [80, 56, 100, 70], material: empty}
    - {rect: [129, 72, 2, 54], material: wood}
    - {line: [130, 74, 94, 125], material: wood}
    - {line: [130, 74, 166, 125], material: wood}
    - {rect: [0, 130, 300, 10], material: oil, only_empty: true}

    # Its mooring.
    - {line: [166, 124, 190, 124], material: wood}
    - {line: [190, 124, 210, 114], material: wood}
    - {rect: [186, 125, 2, 7], material: wood}

    # The sea bed and the shores.
    - {circle: [90, 420, 236], material: sand}
    - {circle: [230, 330, 150], material: sand}
    - {rect: [0, 198, 300, 2], material: stone}
    - {circle: [-22, 168, 62], material: stone}
    - {circle: [30, 196, 30], material: stone}
    - {circle: [330, 166, 60], material: stone}

    # The pier, whose piles go down to the rock.
    - {rect: [205, 118, 95, 3], material: wood}
    - {rect: [210, 112, 3, 86], material: wood}
    - {rect: [236, 112, 3, 86], material: wood}
    - {rect: [262, 112, 3, 86], material: wood}

    - {line: [8, 96, 30, 104], material: fuse}
    - {line: [30, 104, 46, 131], material: fuse}
    - {circle: [8, 96, 1], material: spark}
events:
  # It begins again every 25 seconds, until a player builds in it.
  - {tick: 1500, every: 1500, unless_edited: true, paint: *stage}
