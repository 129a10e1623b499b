title: Blank
about: An empty world under a clear sky. Paint into it.
look: {style: luminous, sky: day}
sand: {size: [300, 200]}
dots: {count: 0, pull: 300} # so that the palette has discs too
