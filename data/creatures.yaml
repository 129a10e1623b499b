# The built-in creatures. A scene's `creatures` changes these, or adds its own, in this same form.
creatures:
  - name: person
    help: Walks, jumps, swims and digs as you steer. Holds its breath for a quarter of a minute.
    synonyms: [human, man, woman, people, player, stickman]
    gait: walk
    steered: true
    speed: 42
    rises: 15
    digs: [powder]
    breath: 15
    legend: {s: "#e8443a", h: "#4a2c1c", f: "#f2b98c", k: "#20202a", t: "#35509c", b: "#2a2228"}
    frames:
      - .hhh. .hfk. .fff. .sss. sssss sssss fsssf .ttt. .t.t. .t.t. .b.bb
      - .hhh. .hfk. .fff. .sss. ssss. sssss fsssf .ttt. .t.tt t...t b...b
      - .hhh. .hfk. .fff. .sss. .sss. .sss. .sfs. .ttt. .tt.. btt.. ..bb.
      - .hhh. .hfk. .fff. .sss. .ssss sssss fsssf .ttt. tt.t. t...t b...b
      - .hhh. .hfk. .fff. .sss. .sss. .sss. .sfs. .ttt. ..tt. ..tb. ..bb.

  - name: rabbit
    help: Crops grass and plants, breeds fast, and bolts from foxes. It starves where nothing grows.
    synonyms: [animal, bunny, hare]
    gait: hop
    speed: 40
    rises: 12
    sight: 44
    eats: [edible]
    hunger: 150
    starves: true
    meal: 0.08
    breeds: 25
    crowd: 5
    life_span: [300, 500]
    legend: {f: "#e9dcc6", d: "#b8a284", t: "#ffffff", p: "#f0a0a8", k: "#2a2024"}
    frames:
      - ....f.f ....p.p ....fff .ffffkf tfffff. .ddd.d.
      - ...ff.. ....fp. .fffffk tffffff dd...d. d.....d

  - name: fox
    help: Hunts rabbits and birds, and keeps a territory. It starves without them.
    synonyms: [animal, wolf, dog]
    gait: walk
    speed: 46
    rises: 14
    sight: 80
    breath: 14
    eats: [rabbit, bird]
    hunger: 300
    starves: true
    meal: 0.3
    breeds: 120
    crowd: 1
    life_span: [600, 1000]
    legend: {o: "#ec7424", w: "#fff4e4", d: "#4a2a1e", k: "#1c1418"}
    frames:
      - ........d.d. ........ooo. ...ooooookod .ooooooooww. woo.oowwo... ww..d...d...
      - ........d.d. w.......ooo. wooooooookod .ooooooooww. ...oo..ooo.. ..d.......d.
      - ........d.d. ........ooo. wooooooookod wooooooooww. ....oowoo... .....d.d....

  - name: fish
    help: Shoals in water, and nibbles weed and crumbs. On land it flops, and soon dies.
    synonyms: [animal, goldfish, minnow]
    gait: swim
    speed: 26
    sight: 30
    flocking: 1
    breathes: wet
    breath: 10
    comfort: [-5, 40]
    eats: [edible]
    hunger: 240
    meal: 0.1
    breeds: 90
    crowd: 5
    legend: {o: "#ff9a26", r: "#f0541e", y: "#ffe08a", k: "#1c1420"}
    frames:
      - ...rr.. r.oooo. rooooko r.yyyy.
      - r..rr.. rroooo. .ooooko ..yyyy.
      - ...rr.. r.oooo. rooooko r.yyyy.
      - ...rr.. ..oooo. rooooko rryyyy.

  - name: bird
    help: Flies in flocks, and comes down for seeds, ants and fireflies.
    synonyms: [animal, gull, seagull, sparrow]
    gait: fly
    speed: 48
    rises: 70
    sight: 44
    flocking: 0.8
    breath: 6
    eats: [seed, ant, worm, firefly]
    hunger: 240
    meal: 0.2
    breeds: 120
    crowd: 4
    legend: {w: "#fbfbff", g: "#8f9db8", k: "#2c3244", y: "#ffb02e"}
    frames:
      - ......... ......... ......wk. ..gggwwwy kkgggww.. ...www... ....y....
      - .kk...... ..gg..... ...gg.wk. kwwggwwwy .wwwww... ......... .........
      - ......... kk....... .gggg.wk. kwwggwwwy .wwwww... ......... .........
      - ......... ......... ......wk. kwwggwwwy .wwggw... ..gg..... .kk......
      - ......... ......... ......wk. kwwggwwwy .ggggw... kk....... .........

  - name: firefly
    help: Drifts over the ground, and blinks. Best seen at dusk.
    synonyms: [animal, insect, bug, glowworm]
    gait: fly
    speed: 11
    rises: 24
    sight: 20
    flocking: 0.15
    breath: 3
    breeds: 40
    crowd: 2
    remains: empty
    legend: {l: {color: "#d8ff4a", glow: 3}, m: {color: "#b4dc40", glow: 1.2}, e: {color: "#8aa838", glow: 0.3}, b: "#4a3c2c", w: "#c4ccd4"}
    frames: [.. eb, w. mb, .w lb, w. lb, .w lb, w. lb, .w mb, w. mb, .w eb, w. eb, .w eb, w. eb, .w eb]

  - name: ant
    help: Digs tunnels in sand and soil, climbs any wall, and eats crumbs.
    synonyms: [animal, insect, bug]
    gait: crawl
    speed: 24
    sight: 16
    breath: 8
    eats: [sugar, seed, remains]
    digs: [sand, soil, dry soil]
    lining: ant nest
    hunger: 120
    meal: 0.2
    breeds: 60
    crowd: 5
    remains: empty
    legend: {r: "#c8341c", d: "#701a10"}
    frames: [rdr d.d, rdr .d., rdr d.d]

  - name: worm
    help: Burrows through soil, mud and sand, and eats what has died.
    synonyms: [animal, earthworm, bug]
    gait: burrow
    speed: 7
    sight: 20
    breath: 12
    eats: [remains, fallen leaf]
    digs: [soil, dry soil, pond bed, mud, sand]
    hunger: 300
    meal: 0.1
    breeds: 120
    crowd: 2
    remains: empty
    legend: {p: "#f08c98", d: "#c8606e"}
    frames: [...... ppdppp, .pd... p..ppp, ..dp.. pp..pp, ...pp. ppd..p]
