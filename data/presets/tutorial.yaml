title: Tutorial
about: "A few dots, few births and no phasing: easy to follow."
dots:
  count: 20
  energy: {crowd_range: 160}
  breed: {cooldown: 20}
  phase: {enabled: false}
