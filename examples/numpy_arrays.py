"""Runs a world from Python, and reads its cells and dots into NumPy arrays.

Usage: python3 numpy_arrays.py [PATH/TO/libsilt.so.2]
"""
import ctypes
import sys
from ctypes import POINTER, c_bool, c_char, c_char_p, c_int, c_int32, c_size_t, c_uint16, c_void_p
from typing import Any

import numpy as np
from numpy.typing import NDArray

SCENE = """
sand:
  size: [80, 60]
  paint:
    - {rect: [0, 45, 80, 15], material: water}
    - {circle: [20, 10, 6], material: lava}
dots: {count: 30, ecosystem: false}
"""


class Error(ctypes.Structure):
    _fields_ = [("status", c_int), ("message", c_char * 1024)]


class Rect(ctypes.Structure):
    _fields_ = [(name, c_int32) for name in ("x", "y", "width", "height")]


class DotArrays(ctypes.Structure):
    _fields_ = [
        *((name, c_void_p) for name in "ids positions velocities masses radii energies types tags".split()),
    ]


def load(path: str) -> ctypes.CDLL:
    """Undeclared, ctypes would pass and return every value as an int, and cut pointers in half."""
    silt = ctypes.CDLL(path)
    signatures: list[tuple[Any, Any, Any]] = [
        (silt.silt_world_from_text, c_void_p, (c_char_p, c_void_p, POINTER(Error))),
        (silt.silt_world_destroy, None, (c_void_p,)),
        (silt.silt_world_step, c_bool, (c_void_p, POINTER(Error))),
        (silt.silt_material_find, c_uint16, (c_void_p, c_char_p)),
        (silt.silt_sand_bounds, Rect, (c_void_p,)),
        (silt.silt_sand_read_materials, None, (c_void_p, Rect, c_void_p)),
        (silt.silt_sand_read_temperatures, None, (c_void_p, Rect, c_void_p)),
        (silt.silt_dot_count, c_size_t, (c_void_p,)),
        (silt.silt_dots_read_arrays, None, (c_void_p, POINTER(DotArrays))),
    ]
    for function, result, arguments in signatures:
        function.restype, function.argtypes = result, arguments
    return silt


class World:
    def __init__(self, silt: ctypes.CDLL, scene: str) -> None:
        self.silt = silt
        error = Error()
        self.handle = silt.silt_world_from_text(scene.encode(), None, error)
        if not self.handle:
            raise ValueError(error.message.decode())

    def close(self) -> None:
        self.silt.silt_world_destroy(self.handle)
        self.handle = None

    def step(self, ticks: int) -> None:
        error = Error()
        for _ in range(ticks):
            if not self.silt.silt_world_step(self.handle, error):
                raise MemoryError(error.message.decode())

    def material_id(self, name: str) -> int:
        return int(self.silt.silt_material_find(self.handle, name.encode()))

    def cells(self) -> tuple[NDArray[np.uint16], NDArray[np.float32]]:
        """The materials and the temperatures, each indexed [y, x]."""
        grid = self.silt.silt_sand_bounds(self.handle)
        materials = np.empty((grid.height, grid.width), np.uint16)
        temperatures = np.empty((grid.height, grid.width), np.float32)
        self.silt.silt_sand_read_materials(self.handle, grid, materials.ctypes.data)
        self.silt.silt_sand_read_temperatures(self.handle, grid, temperatures.ctypes.data)
        return materials, temperatures

    def dots(self) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """The positions, as rows of x and y, and the masses."""
        count = self.silt.silt_dot_count(self.handle)
        positions, masses = np.empty((count, 2)), np.empty(count)
        arrays = DotArrays(positions=positions.ctypes.data, masses=masses.ctypes.data)
        self.silt.silt_dots_read_arrays(self.handle, arrays)
        return positions, masses


def main() -> None:
    world = World(load(sys.argv[1] if len(sys.argv) > 1 else "libsilt.so.2"), SCENE)
    world.step(60)
    materials, temperatures = world.cells()
    water = materials == world.material_id("water")
    positions, masses = world.dots()
    world.close()

    x, y = np.average(positions, axis=0, weights=masses)
    print(f"{water.sum()} cells of water, the warmest at {temperatures[water].max():.3f} degrees")
    print(f"{len(masses)} dots, with their centre of mass at {x:.2f}, {y:.2f}")


if __name__ == "__main__":
    main()
