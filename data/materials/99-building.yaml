materials:
  - name: concrete
    family: liquid
    group: building
    help: Pour it, even under water. In ten seconds it sets twice as tough as stone, and it stops neutrons.
    tip: Pour it between two planks for a dam or a bunker, and test that with dynamite.
    appeal: 80
    color: ["#7c8078", "#a4a49c"]
    shade: [108, 146]
    density: 2.4
    spread: 2
    viscosity: 0.6
    capacity: 0.55
    life: [540, 660]
    leaves: set concrete

  - name: set concrete
    family: static
    group: building
    help: It stands blasts that break stone, and crumbles at 1,200 °C.
    hidden: true
    color: "#a4a49c"
    shade: [112, 140]
    density: 2.4
    traits: [solid, rock, absorber]
    capacity: 0.5
    toughness: 24
    rubble: gravel
    heat: [{above: 1200, becomes: lava, latent: 170}]

  - name: clay
    family: powder
    group: powders
    help: Stands in steep banks, and a kiln at 1,000 °C fires it to pottery.
    tip: Pile up a steep bank, and fire it white with the Heat tool.
    appeal: 44
    synonyms: [kaolin]
    color: "#b8785a"
    shade: [120, 136]
    density: 1.8
    repose: 60
    viscosity: 0.85
    traits: [solid]
    conductivity: 0.15
    capacity: 0.4
    heat: [{above: 1000, becomes: pottery}]

  - name: pottery
    family: static
    group: building
    help: Fired clay. Acid cannot eat it, and it stands 1,800 °C, but it is brittle.
    hidden: true
    color: "#eef0f4"
    shade: [124, 132]
    density: 2.4
    capacity: 0.6
    toughness: 3
    rubble: gravel
    heat: [{above: 1800, becomes: molten glass}]

  - name: rubber
    family: static
    group: solids
    help: Grains that land on it bounce, lower each time. It insulates, and burns.
    tip: Draw a floor of it, and drop a few grains of sand from high up.
    appeal: 62
    synonyms: [tyre]
    color: "#3a3438"
    shade: [122, 136]
    density: 1.1
    traits: [flammable]
    conductivity: 0.01
    capacity: 0.5
    toughness: 20
    heat: [{above: 320, becomes: ember}]
    rules:
      # Its aux counts recent bounces, so that a heap comes to rest on it.
      - {touching: powder, side: up, aux: [0, 39], push: 80, add_aux: 60}
      - {touching: powder, side: up, aux: [40, 99], push: 55, add_aux: 60}
      - {touching: powder, side: up, aux: [100, 159], push: 30, add_aux: 90}
      - {touching: empty, side: up, aux: [1, 255], chance: 0.2, add_aux: -1}

  - name: latex
    family: liquid
    group: building
    help: The sap of the rubber tree. Sulfur, or heat, sets it to rubber.
    tip: Pour it into a mould, and sprinkle sulfur on top.
    appeal: 36
    synonyms: [sap]
    color: "#e8e4d0"
    shade: [125, 131]
    density: 0.96
    spread: 2
    viscosity: 0.6
    capacity: 0.7
    heat: [{above: 140, becomes: rubber}, {below: -5, becomes: rubber}]
    rules:
      - {touching: [sulfur, molten sulfur], chance: 0.1, becomes: rubber}
      - {touching: rubber, chance: 0.005, becomes: rubber}

  - name: sponge
    family: static
    group: solids
    help: Each cell soaks up a cell of water. It drips that out again over open air, or steams it off when heated.
    tip: Pour water on a block of it, and watch that seep through and drip.
    appeal: 54
    color: {over: aux, stops: {0: "#ecd04c", 1: "#8f9a48"}}
    shade: [96, 150]
    density: 0.3
    traits: [solid, flammable]
    conductivity: 0.2
    capacity: 0.3
    heat: [{above: 300, becomes: ember}]
    rules:
      # A dry cell has an aux of 0. In a wet one, it counts the steps for which the water may still seep on.
      - {touching: fresh, aux: 0, below: 100, chance: 0.3, becomes: sponge, other_becomes: empty, set_aux: 255}
      - {touching: sponge, aux: [2, 255], other_aux: 0, chance: 0.3, swap: true, add_aux: -1}
      - {touching: sponge, side: down, aux: 1, other_aux: 0, chance: 0.05, swap: true}
      - {touching: empty, side: down, aux: [1, 255], chance: 0.01, becomes: sponge, other_becomes: water, set_aux: 0}
      - {touching: empty, aux: [1, 255], above: 100, chance: 0.1, becomes: sponge, other_becomes: steam, set_aux: 0}
      - {touching: sponge, side: [up, sideways], aux: 1, other_aux: 0, above: 100, chance: 0.3, swap: true}

  - name: soap
    family: powder
    group: chemistry
    help: Lathers in water, and washes oil away.
    tip: Drop it into a bath, or into a pond that has oil on it.
    appeal: 60
    synonyms: [detergent]
    color: "#f0a8c8"
    shade: [120, 136]
    density: 0.98
    repose: 38
    traits: [solid, alkaline]
    capacity: 0.5
    heat: [{above: 250, becomes: smoke}]
    rules:
      - {touching: fresh, chance: 0.05, other_becomes: foam}
      - {touching: fresh, chance: 0.01, becomes: foam}
      - {touching: greasy, crowd: {of: wet}, chance: 0.1, other_becomes: foam}

  - name: foam
    family: liquid
    group: liquids
    help: Floats on anything, and smothers even burning oil. Its bubbles burst within ten seconds.
    tip: Pour it on burning oil, which water cannot put out.
    appeal: 48
    synonyms: [suds, bubbles, extinguisher]
    color: ["#ffffff", "#dceaf4", "#9ab4c8"]
    shade: [108, 138]
    density: 0.25
    spread: 2
    viscosity: 0.7
    conductivity: 0.01
    capacity: 0.3
    life: [300, 600]
    rules:
      - {touching: flame, other_becomes: empty}

  - name: paper
    family: static
    group: solids
    help: Burns in a flash, falls to pulp in water, and takes ink.
    tip: Draw a long strip, and light one corner. Or drip ink on it.
    appeal: 46
    synonyms: [cardboard]
    color: {over: aux, stops: {0: "#f0ece0", 255: "#28306a"}}
    shade: [125, 131]
    density: 0.8
    traits: [solid, rots]
    conductivity: 0.02
    capacity: 0.26
    toughness: 1
    heat: [{above: 233, becomes: burning paper}]
    rules:
      - {crowd: {of: flame}, chance: 0.4, becomes: burning paper}
      - {touching: fresh, chance: 0.01, becomes: pulp, other_becomes: empty}
      - {touching: ink, aux: [0, 254], chance: 0.2, set_aux: 255}

  - name: burning paper
    family: static
    group: building
    help: It curls up and is gone in a third of a second.
    hidden: true
    color: ["#ffd070", "#e8541e", "#2a2226"]
    glow: 1
    density: 0.5
    traits: [flame]
    temperature: 500
    holds: true
    conductivity: 0
    life: [16, 24]
    leaves: fire

  - name: pulp
    family: powder
    group: building
    help: Wet paper. Heat dries it to a sheet again.
    hidden: true
    color: "#b8b4a8"
    density: 1.1
    repose: 50
    viscosity: 0.7
    traits: [solid, rots]
    capacity: 0.8
    heat: [{above: 100, becomes: paper, latent: 100}]

  - name: ink
    family: liquid
    group: liquids
    help: Spreads through water in a cloud that pales as it goes, and stains paper.
    tip: Let one drop fall into clear water. Charcoal or bleach clears it again.
    appeal: 58
    synonyms: [dye]
    color: {over: aux, stops: {0: "#282468", 6: "#2c66c0"}}
    shade: [123, 133]
    density: 1
    spread: 6
    traits: [wet]
    conductivity: 0.5
    cooling: 0.03
    heat: [{above: 100, becomes: steam, latent: 540}, {below: 0, becomes: ice, latent: 80}]
    rules:
      - {touching: fresh, aux: [0, 5], chance: 0.03, becomes: ink, other_becomes: ink, add_aux: 1}

  - name: tar
    family: liquid
    group: building
    help: Creeps, and binds gravel into asphalt. At 400 °C it cracks into propane.
    tip: Pour it over a bed of gravel to make a road.
    appeal: 44
    synonyms: [bitumen]
    color: "#302836"
    shade: [116, 160]
    density: 1.15
    spread: 1
    viscosity: 0.96
    traits: [flammable, fuel]
    capacity: 0.5
    heat: [{above: 400, becomes: propane, latent: 80}, {below: -10, becomes: asphalt}]
    rules:
      - {touching: gravel, below: 120, chance: 0.1, becomes: asphalt, other_becomes: asphalt}

  - name: asphalt
    family: static
    group: building
    help: Set tar. It softens again at 150 °C.
    hidden: true
    color: "#35343a"
    shade: [100, 160]
    density: 2.3
    traits: [solid]
    capacity: 0.5
    rubble: gravel
    heat: [{above: 150, becomes: tar}]

  - name: plastic
    family: static
    group: solids
    help: Holds acid and lye. It melts at 130 °C, and sets in any shape.
    tip: Melt it with the Heat tool, and let it drip into a mould.
    appeal: 40
    synonyms: [polythene]
    color: "#e85848"
    shade: [125, 131]
    density: 0.95
    conductivity: 0.02
    capacity: 0.45
    toughness: 8
    heat: [{above: 130, becomes: molten plastic, latent: 45}]

  - name: molten plastic
    family: liquid
    group: other states
    help: Sets below 130 °C, and burns like oil.
    hidden: true
    color: "#f07858"
    shade: [124, 132]
    density: 0.8
    spread: 1
    viscosity: 0.85
    traits: [flammable, fuel]
    temperature: 180
    conductivity: 0.05
    capacity: 0.5
    heat: [{below: 130, becomes: plastic, latent: 45}, {above: 350, becomes: blaze}]

  - name: styrofoam
    family: static
    group: solids
    help: The lightest solid, and it keeps ice from melting. Oil dissolves it into napalm.
    tip: Pack it round ice, or pour oil on it and light what comes out.
    appeal: 34
    synonyms: [polystyrene]
    color: "#f0f4f8"
    shade: [114, 134]
    density: 0.03
    traits: [flammable]
    conductivity: 0
    capacity: 0.01
    toughness: 1
    heat: [{above: 240, becomes: smoke}]
    rules:
      - {touching: oil, chance: 0.05, becomes: empty, other_becomes: napalm}

  - name: glue
    family: liquid
    group: building
    help: Sets where it touches anything solid, so it sticks to walls and binds loose grains.
    tip: Pour it over a heap of sand, and the heap gets a hard shell.
    appeal: 62
    synonyms: [adhesive]
    color: "#e8f0d8"
    shade: [125, 131]
    density: 1.1
    spread: 1
    viscosity: 0.8
    capacity: 0.7
    heat: [{above: 100, becomes: dried glue}, {below: 0, becomes: dried glue}]
    rules:
      - {touching: static, except: dried glue, chance: 0.3, becomes: dried glue}
      - {touching: dried glue, chance: 0.02, becomes: dried glue}
      - {touching: powder, chance: 0.2, becomes: dried glue, other_becomes: dried glue}

  - name: dried glue
    family: static
    group: building
    help: It holds fast, until it burns.
    hidden: true
    color: "#d8cc98"
    density: 1.2
    traits: [solid, flammable]
    capacity: 0.4
    toughness: 12
    heat: [{above: 300, becomes: ember}]

  - name: sealant
    family: liquid
    group: building
    help: Swells to eight times its size to fill a gap, and then sets.
    tip: Drop a little into a hole, and watch it swell.
    appeal: 58
    synonyms: [expanding foam]
    color: "#e8d890"
    shade: [112, 140]
    density: 0.5
    spread: 2
    viscosity: 0.7
    conductivity: 0.02
    capacity: 0.2
    life: [200, 240]
    leaves: styrofoam
    rules:
      # Each cell divides three times, and those that have yet to do so work their way to the top.
      - {touching: empty, aux: [0, 2], chance: 0.05, becomes: sealant, other_becomes: sealant, add_aux: 1}
      - {touching: sealant, side: up, aux: [0, 2], other_aux: 3, chance: 0.5, swap: true}

  - name: diamond
    family: static
    group: solids
    help: No blast breaks it, and it bends light the most. It burns only in oxygen.
    tip: Draw a prism in the way of a laser, or a box round a bomb.
    appeal: 58
    synonyms: [gem]
    color: "#c8f4ff"
    shade: [108, 150]
    density: 3.51
    traits: [transparent]
    conductivity: 1
    capacity: 0.43
    toughness: 64
    refraction: 2.42
    heat: [{above: 1900, becomes: graphite}]
    rules:
      - {touching: oxygen, above: 700, chance: 0.1, becomes: carbon dioxide, other_becomes: white flame}

  - name: sieve
    family: static
    group: building
    help: Liquids drain down through it, and powders stay on top.
    tip: Draw a shelf of it, and pour sand and water on it together.
    appeal: 56
    synonyms: [filter, mesh, strainer]
    color: "#8a9488"
    shade: [70, 170]
    density: 3
    conductivity: 0.3
    capacity: 0.4
    toughness: 20
    heat: [{above: 1480, becomes: molten steel}]
    rules:
      - {touching: liquid, side: up, carries: 0}

  - name: membrane
    family: static
    group: building
    help: Gases pass through it, and liquids and powders do not.
    tip: "Use it as the lid of a pot: the steam gets out, and the water stays in."
    appeal: 40
    synonyms: [gauze]
    color: "#b898b0"
    shade: [104, 150]
    density: 0.9
    conductivity: 0.02
    capacity: 0.25
    toughness: 10
    heat: [{above: 400, becomes: smoke}]
    rules:
      - {touching: gas, except: flame, chance: 0.3, carries: 0}

  - name: sawdust
    family: powder
    group: powders
    help: Floats, and mops oil up off water. It burns in a flash.
    tip: Scatter it on an oil slick.
    appeal: 40
    synonyms: [wood shavings]
    color: "#d4ac6c"
    shade: [104, 148]
    density: 0.21
    repose: 45
    traits: [solid, flammable, rots]
    conductivity: 0.02
    capacity: 0.09
    heat: [{above: 260, becomes: fire}]
    rules:
      - {touching: fuel, chance: 0.05, becomes: oily sawdust, other_becomes: empty}
      - {crowd: {of: flame}, chance: 0.3, becomes: fire}

  - name: oily sawdust
    family: powder
    group: building
    help: Sawdust that has soaked up oil, and burns as that does.
    hidden: true
    color: "#7a5230"
    shade: [104, 148]
    density: 0.9
    repose: 50
    traits: [solid, flammable, fuel]
    capacity: 0.4
    heat: [{above: 250, becomes: blaze}]
