# Materials get their ids in the order of these files' names, and this one must have id 0.
materials:
  - name: empty
    family: empty
    group: special
    help: Nothing at all. Painting it erases, and its colour is the background.
    color: "#10131c"
