/* The tunnels that crawlers dig. */
#pragma once

#include "world/creatures/animal.h"

/* Digs out a position next to it, if it can. The grains go to the surface, so none is lost. */
bool tunnel_dig(Animal *animal, int x, int y);
