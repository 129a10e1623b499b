title: Performance
about: Five hundred dots that only collide.
dots:
  count: 500
  radius: [3, 8]
  gravity: 0
  damping: 1
  restitution: 1
  ecosystem: false
