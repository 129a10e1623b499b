# The built-in types of dot. A scene's `types` changes these, or adds its own, in this same form.
types:
  - name: predator
    color: "#ff5a52"
    help: Lives on prey alone. Sees far and chases hard, but is slow to flee.
    share: 0.3
    chase: 1.3
    flee: 0.8
    sight: 1.2
    diet: 1

  - name: herbivore
    color: "#5fdc7a"
    help: Never hunts. Quick to flee, and cheap to breed.
    share: 0.3
    chase: 0.7
    flee: 1.2
    breed_cost: 0.77
    diet: -1

  - name: social
    color: "#4db2ff"
    help: Flocks with its kind, and breeds cheaply.
    share: 0.2
    breed_cost: 0.83
    flocking: 1

  - name: solitary
    color: "#c08aff"
    help: Watchful, and keeps away from all others.
    share: 0.1
    sight: 1.1
    flocking: -1

  - name: neutral
    color: "#ffd166"
    help: Has no leanings, and pays less for every ability.
    share: 0.1
    cost: 0.9
