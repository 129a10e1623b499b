title: Default
about: Fifty dots of five types that hunt, flee, flock and breed.
dots:
