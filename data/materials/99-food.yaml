# Mould spreads over what is `perishable`. A `leaven` raises dough, and yeast ferments what is `sweet`.
materials:
  - name: flour
    family: powder
    group: food
    help: Water makes dough of it, and egg makes batter. A heap only chars, but a cloud of it explodes.
    tip: Add water and yeast, and bake it with the Heat tool. Or sift a thin cloud of it over a torch.
    appeal: 76
    color: "#f2ead6"
    shade: [122, 133]
    density: 0.6
    repose: 45
    traits: [solid, edible]
    conductivity: 0.03
    capacity: 0.25
    heat: [{above: 380, becomes: charcoal}]
    rules:
      - {touching: fresh, chance: 0.1, becomes: dough, other_becomes: dough}
      - {touching: egg, chance: 0.1, becomes: batter, other_becomes: batter}
      - {crowd: [{of: flame}, {of: flour, count: [0, 2]}], becomes: fire, explodes: 4}

  - name: dough
    family: liquid
    group: food
    help: Yeast makes it rise to twice its size, and an oven bakes it to bread.
    tip: Sprinkle yeast on it, let it rise, and then heat it.
    appeal: 50
    color: {over: aux, stops: {0: "#dcc49a", 2: "#f0dfba"}}
    shade: [122, 134]
    density: 1.2
    spread: 1
    viscosity: 0.97
    displaceable: false
    traits: [edible]
    conductivity: 0.5
    capacity: 0.5
    cooling: 0.03
    heat: [{above: 95, becomes: bread, chance: 0.05}, {below: -5, becomes: frozen dough, latent: 40}]
    rules:
      # Its aux is 0 when it is plain, 1 when it is leavened, and 2 when it has risen.
      - {touching: leaven, aux: 0, chance: 0.1, set_aux: 1}
      - {touching: dough, aux: 0, other_aux: [1, 2], chance: 0.05, set_aux: 1}
      - {touching: [empty, gas], side: up, aux: 1, chance: 0.05, becomes: dough, other_becomes: dough, set_aux: 2}
      - {touching: dough, side: up, aux: 1, other_aux: 2, chance: 0.2, swap: true}

  - name: frozen dough
    like: frozen oil
    help: It thaws above -5 °C.
    hidden: true
    color: "#e4dccc"
    density: 1.15
    traits: [solid]
    temperature: -25
    heat: [{above: -5, becomes: dough, latent: 40}]

  - name: yeast
    family: powder
    group: food
    help: Raises dough, and ferments syrup and honey to alcohol. It dies at 60 °C.
    tip: Sprinkle it on dough, or into honey.
    appeal: 48
    color: "#c4a078"
    shade: [108, 144]
    density: 1.1
    traits: [edible, leaven, catalyst]
    capacity: 0.6
    heat: [{above: 60, becomes: remains}]
    rules:
      - {touching: sweet, except: powder, chance: 0.02, other_becomes: alcohol}
      - {touching: sweet, except: powder, chance: 0.01, other_becomes: carbon dioxide}

  - name: bread
    family: static
    group: food
    help: Toasts at 160 °C, and goes to mush in water.
    tip: Toast it with a touch of the Heat tool, or put a speck of mould on it.
    appeal: 56
    synonyms: [loaf]
    color: "#e0b878"
    shade: [110, 142]
    density: 0.3
    traits: [solid, flammable, edible, perishable]
    nutrition: 6
    conductivity: 0.2
    capacity: 0.2
    cooling: 0.05
    heat: [{above: 160, becomes: toast, chance: 0.02}]
    rules:
      - {touching: fresh, chance: 0.005, becomes: dough, other_becomes: empty}

  - name: toast
    family: static
    group: food
    help: The crust of bread or cake. It chars at 280 °C.
    hidden: true
    color: "#9c5f2a"
    shade: [104, 146]
    density: 0.28
    traits: [solid, flammable, edible, perishable]
    nutrition: 6
    conductivity: 0.15
    capacity: 0.15
    cooling: 0.05
    heat: [{above: 280, becomes: charcoal, chance: 0.02}]

  - name: egg
    family: liquid
    group: food
    help: Runny until it is cooked, at 70 °C, and then it never melts again.
    tip: Pour it into a copper pan, and warm the pan with the Heat tool.
    appeal: 78
    synonyms: [yolk]
    color: "#f7b82a"
    shade: [122, 136]
    density: 1.03
    spread: 2
    viscosity: 0.6
    traits: [edible, perishable]
    nutrition: 8
    conductivity: 0.3
    capacity: 0.8
    heat: [{above: 70, becomes: omelette}, {below: -1, becomes: frozen egg, latent: 60}]

  - name: frozen egg
    like: frozen oil
    help: It thaws above -1 °C.
    hidden: true
    color: "#f7d88a"
    density: 0.97
    traits: [solid]
    temperature: -21
    heat: [{above: -1, becomes: egg, latent: 60}]

  - name: omelette
    family: static
    group: food
    help: Cooked egg. It chars at 250 °C.
    hidden: true
    color: "#fbeaa0"
    density: 1.0
    traits: [solid, edible, perishable]
    nutrition: 8
    conductivity: 0.3
    capacity: 0.75
    cooling: 0.05
    heat: [{above: 250, becomes: charcoal, chance: 0.02}]

  - name: batter
    family: liquid
    group: food
    help: Flour and egg. It bakes to cake.
    hidden: true
    color: "#f2d484"
    density: 1.1
    spread: 2
    viscosity: 0.8
    traits: [edible]
    conductivity: 0.5
    capacity: 0.6
    cooling: 0.03
    heat: [{above: 95, becomes: cake, chance: 0.05}, {below: -5, becomes: frozen dough, latent: 40}]

  - name: cake
    family: static
    group: food
    help: Baked batter. It browns at 170 °C.
    hidden: true
    color: "#f0c860"
    shade: [112, 140]
    density: 0.45
    traits: [solid, flammable, edible, perishable]
    nutrition: 10
    conductivity: 0.25
    capacity: 0.3
    cooling: 0.05
    heat: [{above: 170, becomes: toast, chance: 0.02}]

  - name: sugar
    family: powder
    group: food
    help: Dissolves in water to syrup, and melts to caramel at 170 °C.
    tip: Melt it with the Heat tool, or pour it into water.
    appeal: 70
    synonyms: [sucrose]
    color: "#fbf0f4"
    shade: [114, 134]
    density: 1.59
    repose: 32
    traits: [solid, edible, sweet]
    nutrition: 6
    capacity: 0.47
    heat: [{above: 170, becomes: caramel, latent: 50}]
    rules:
      - {touching: fresh, chance: 0.05, becomes: empty, other_becomes: syrup}

  - name: syrup
    family: liquid
    group: food
    help: Sugar water. It grows rock candy on a piece of toffee, and boils down to caramel.
    tip: Hang a drip of set caramel in it, and candy grows. Or add yeast.
    appeal: 34
    synonyms: [sugar water]
    color: "#d8b878"
    shade: [124, 132]
    density: 1.3
    spread: 3
    viscosity: 0.5
    traits: [edible, sweet, transparent]
    conductivity: 0.3
    capacity: 0.85
    refraction: 1.45
    heat: [{above: 170, becomes: caramel}, {below: -12, becomes: ice, latent: 50}]
    rules:
      - {touching: empty, above: 110, chance: 0.05, becomes: caramel, other_becomes: steam, temperature: 150}
      - {touching: toffee, below: 40, crowd: {of: toffee, count: [1, 2]}, chance: 0.005, becomes: toffee}

  - name: caramel
    family: liquid
    group: food
    help: Hot melted sugar. It sets to brittle toffee, and burns black at 250 °C.
    tip: Dribble it into cold water to make toffee.
    appeal: 40
    synonyms: [molten sugar]
    color: "#b8641a"
    shade: [122, 136]
    density: 1.45
    spread: 1
    viscosity: 0.85
    temperature: 170
    capacity: 0.7
    heat: [{below: 100, becomes: toffee}, {above: 250, becomes: charcoal, chance: 0.05}]

  - name: toffee
    family: static
    group: food
    help: Set caramel. It is as clear as glass, and softens at 130 °C.
    hidden: true
    color: "#c47f30"
    shade: [120, 136]
    density: 1.5
    traits: [solid, edible, transparent]
    nutrition: 6
    capacity: 0.5
    toughness: 1
    rubble: sugar
    refraction: 1.54
    heat: [{above: 130, becomes: caramel}]

  - name: milk
    family: liquid
    group: food
    help: Any acid curdles it to cheese. It boils over in foam, and freezes to ice cream.
    tip: Add vinegar for cheese, or liquid nitrogen for ice cream.
    appeal: 66
    color: "#f4f2ea"
    shade: [125, 131]
    density: 1.03
    spread: 6
    traits: [wet, edible]
    nutrition: 4
    conductivity: 0.5
    capacity: 0.96
    cooling: 0.03
    heat: [{above: 100, becomes: foam, latent: 100}, {below: -1, becomes: ice cream, latent: 70}]
    rules:
      - {touching: acidic, chance: 0.1, becomes: cheese, other_becomes: water}

  - name: ice cream
    like: frozen oil
    help: Frozen milk. It melts above -1 °C.
    hidden: true
    color: "#fbe4e0"
    density: 0.6
    traits: [solid, edible]
    temperature: -18
    heat: [{above: -1, becomes: milk, latent: 70}]

  - name: cheese
    family: static
    group: food
    help: Slumps in strings at 65 °C, and sets again.
    tip: Lay it on bread, and give it a touch of the Heat tool.
    appeal: 54
    synonyms: [cheddar]
    color: "#f5cc48"
    shade: [116, 138]
    density: 1.09
    traits: [solid, edible, perishable]
    nutrition: 10
    capacity: 0.65
    heat: [{above: 65, becomes: molten cheese}]

  - name: molten cheese
    family: liquid
    group: other states
    help: Sets below 50 °C, and browns at 200.
    hidden: true
    color: "#fbb838"
    density: 1.05
    spread: 1
    viscosity: 0.96
    traits: [edible]
    temperature: 80
    capacity: 0.7
    heat: [{below: 50, becomes: cheese}, {above: 200, becomes: toast, chance: 0.02}]

  - name: butter
    family: static
    group: food
    help: Melts at 35 °C to a fat that floats and burns. Lye makes soap of it.
    tip: Melt it in a pan, and then let the pan get too hot.
    appeal: 36
    synonyms: [fat, lard]
    color: "#f7e590"
    shade: [125, 131]
    density: 0.91
    traits: [solid, edible, greasy]
    nutrition: 14
    capacity: 0.45
    heat: [{above: 35, becomes: molten butter, latent: 15}]

  - name: molten butter
    family: liquid
    group: other states
    help: Sets below 35 °C, and burns like oil.
    hidden: true
    color: "#f0cc48"
    shade: [124, 132]
    density: 0.89
    spread: 4
    traits: [flammable, fuel, edible, greasy]
    temperature: 55
    capacity: 0.45
    heat: [{below: 35, becomes: butter, latent: 15}, {above: 300, becomes: blaze}]

  - name: chocolate
    family: static
    group: food
    help: Melts at 34 °C, and takes the shape of any mould. Hot milk drinks it up as cocoa.
    tip: Melt it into a mould, or into milk.
    appeal: 72
    color: "#5c3420"
    shade: [122, 134]
    density: 1.3
    traits: [solid, edible]
    nutrition: 10
    capacity: 0.5
    heat: [{above: 34, becomes: molten chocolate, latent: 14}]

  - name: molten chocolate
    family: liquid
    group: other states
    help: Sets below 34 °C.
    hidden: true
    color: "#70401f"
    shade: [124, 132]
    density: 1.25
    spread: 2
    viscosity: 0.75
    traits: [edible]
    temperature: 50
    capacity: 0.5
    heat: [{below: 34, becomes: chocolate, latent: 14}, {above: 250, becomes: charcoal, chance: 0.05}]
    rules:
      - {touching: milk, chance: 0.1, becomes: cocoa, other_becomes: cocoa}

  - name: cocoa
    family: liquid
    group: food
    help: Chocolate in milk.
    hidden: true
    color: "#a87c5c"
    shade: [124, 132]
    density: 1.06
    spread: 5
    traits: [wet, edible]
    temperature: 50
    conductivity: 0.5
    heat: [{above: 100, becomes: foam, latent: 100}, {below: -1, becomes: ice cream, latent: 70}]

  - name: corn
    family: powder
    group: food
    help: At 180 °C each kernel pops, and jumps out of the pan as three puffs.
    tip: Warm a heap gently with the Heat tool, until it pops.
    appeal: 86
    synonyms: [maize, kernel]
    color: "#f0b018"
    shade: [108, 144]
    density: 1.25
    repose: 27
    traits: [edible]
    conductivity: 0.2
    capacity: 0.5
    heat: [{above: 400, becomes: fire}]
    rules:
      - {above: 180, chance: 0.05, becomes: empty, emits: popcorn, count: 3, push: 90}

  - name: popcorn
    family: powder
    group: food
    help: Popped corn. It is light, and burns.
    hidden: true
    color: "#fdf4d8"
    shade: [108, 136]
    density: 0.1
    repose: 48
    displaceable: true
    traits: [flammable, edible, perishable]
    conductivity: 0.01
    capacity: 0.05
    cooling: 1
    heat: [{above: 300, becomes: fire}]

  - name: rice
    family: powder
    group: food
    help: Drinks up hot water, and swells to twice its size. Cold water does nothing to it.
    tip: Pour it into a pot of boiling water.
    appeal: 38
    color: "#e8e4cc"
    shade: [108, 140]
    density: 1.45
    repose: 30
    traits: [solid, edible]
    conductivity: 0.3
    capacity: 0.55
    heat: [{above: 300, becomes: charcoal}]
    rules:
      - {touching: fresh, other_temperature: {above: 80}, chance: 0.05, becomes: boiled rice,
         other_becomes: boiled rice, temperature: 90}

  - name: boiled rice
    family: powder
    group: food
    help: Soft and sticky. It chars at 250 °C.
    hidden: true
    color: "#fcfcf6"
    shade: [116, 134]
    density: 1.12
    repose: 55
    viscosity: 0.7
    traits: [solid, edible, perishable]
    nutrition: 4
    conductivity: 0.3
    capacity: 0.85
    heat: [{above: 250, becomes: charcoal, chance: 0.02}]

  - name: meat
    family: static
    group: food
    help: Turns from red to brown as it cooks, above 60 °C, and stays so. Salt cures it against mould.
    tip: Warm one side of a thick slice with the Heat tool, and watch it cook through.
    appeal: 58
    synonyms: [steak, beef]
    color: {over: aux, stops: {0: "#c8404c", 128: "#b08068", 255: "#6e4228"}}
    shade: [108, 148]
    density: 1.06
    traits: [solid, edible, perishable, rots]
    nutrition: 12
    conductivity: 0.4
    capacity: 0.85
    cooling: 0.05
    heat: [{above: 280, becomes: charcoal, chance: 0.02}]
    rules:
      - {above: 60, aux: [0, 127], chance: 0.3, add_aux: 4}
      - {above: 140, aux: [128, 254], chance: 0.3, add_aux: 4}
      - {touching: [salt, salty, ham], aux: 0, chance: 0.01, becomes: ham}

  - name: ham
    family: static
    group: food
    help: Cured meat, which never spoils.
    hidden: true
    color: "#e08a8a"
    shade: [112, 142]
    density: 1.08
    traits: [solid, edible]
    nutrition: 12
    conductivity: 0.2
    capacity: 0.8
    heat: [{above: 280, becomes: charcoal, chance: 0.02}]

  - name: cola
    family: liquid
    group: food
    help: Drop any powder in, and it erupts in foam.
    tip: Fill a bottle that has a narrow neck, and drop in some sugar.
    appeal: 82
    synonyms: [fizzy drink, soda pop]
    color: "#4a2418"
    shade: [118, 140]
    density: 1.04
    spread: 6
    traits: [wet]
    conductivity: 0.5
    cooling: 0.03
    heat: [{above: 100, becomes: steam, latent: 540}, {below: -2, becomes: ice, latent: 80}]
    rules:
      - {touching: powder, chance: 0.3, becomes: carbon dioxide, emits: foam, count: 3, push: 120}

  - name: gelatin
    family: powder
    group: food
    help: A pinch sets the water round it to jelly, which melts again at 35 °C.
    tip: Sprinkle it into a bowl of cold water.
    appeal: 44
    synonyms: [gelatine]
    color: "#e8788c"
    density: 1.27
    traits: [solid, edible]
    capacity: 0.5
    heat: [{above: 250, becomes: charcoal}]
    rules:
      - {touching: fresh, below: 30, chance: 0.02, becomes: jelly, other_becomes: jelly}

  - name: jelly
    family: static
    group: food
    help: Water that gelatin has set.
    hidden: true
    color: "#e0385c"
    shade: [122, 136]
    density: 1.02
    traits: [edible, perishable, transparent]
    conductivity: 0.4
    toughness: 1
    refraction: 1.35
    heat: [{above: 35, becomes: water}]
    rules:
      - {touching: fresh, below: 30, aux: [0, 3], chance: 0.03, other_becomes: jelly, add_aux: 1}
