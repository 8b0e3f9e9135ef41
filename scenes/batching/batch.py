"""Any number of quads in one vertex buffer, and so in one draw call."""

from functools import cache
from typing import cast

import numpy as np
from numpy.typing import NDArray
from panda3d.core import (
    BoundingBox,
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexArrayData,
    GeomVertexArrayFormat,
    GeomVertexData,
    GeomVertexFormat,
    LPoint3,
    NodePath,
    OmniBoundingVolume,
    ShadeModelAttrib,
)

from tilecade.models.core.mesh import POSITION, VERTEX_FLOATS, Floats

NO_VERTICES: Floats = np.zeros((0, VERTEX_FLOATS), np.float32)


@cache
def _vertex_format() -> GeomVertexFormat:
    """The columns of models.core.mesh, so that its arrays are copied in as they are."""
    columns = GeomVertexArrayFormat()
    columns.add_column("vertex", 3, Geom.NT_float32, Geom.C_point)
    columns.add_column("normal", 3, Geom.NT_float32, Geom.C_normal)
    columns.add_column("color", 4, Geom.NT_float32, Geom.C_color)
    columns.add_column("texcoord", 2, Geom.NT_float32, Geom.C_texcoord)
    return GeomVertexFormat.register_format(GeomVertexFormat(columns))


@cache
def _triangle_indices(quads: int) -> NDArray[np.uint32]:
    firsts = 4 * np.arange(quads, dtype=np.uint32)
    return firsts[:, None] + np.array([0, 1, 2, 0, 2, 3], np.uint32)


class Batch:
    def __init__(self, parent: NodePath, name: str = "batch") -> None:
        triangles = GeomTriangles(Geom.UH_dynamic)
        triangles.set_index_type(Geom.NT_uint32)
        geom = Geom(GeomVertexData(name, _vertex_format(), Geom.UH_dynamic))
        geom.add_primitive(triangles)
        # Measuring bounds after every refill would cost more than culling could save.
        geom.set_bounds(OmniBoundingVolume())
        self._node = GeomNode(name)
        self._node.add_geom(geom)
        self._array = GeomVertexArrayData(_vertex_format().get_array(0), Geom.UH_dynamic)
        self._quads, self._capacity, self._shown = 0, 0, False
        self.path = parent.attach_new_node(self._node)
        self.path.hide()

    def shade_flat(self, flat: bool = True) -> None:
        """For quads of one colour each. Not blending between corners saves a tenth in software."""
        attrib = ShadeModelAttrib
        self.path.set_attrib(attrib.make(attrib.M_flat if flat else attrib.M_smooth))

    def cull_to(self, vertices: Floats) -> None:
        """Skip drawing while these are out of sight. It is worth it if they seldom change."""
        if len(vertices):
            positions = vertices[:, POSITION].T.copy()
            corners = LPoint3(*positions.min(axis=1)), LPoint3(*positions.max(axis=1))
            self._node.modify_geom(0).set_bounds(BoundingBox(*corners))

    def fill(self, *pieces: Floats) -> None:
        """With the vertices of all the pieces, one after another."""
        quads = sum(map(len, pieces)) // 4
        if not quads:
            # Not emptied: Panda3D's own software renderer crashes on a geom with no vertices.
            self._show(False)
            return
        self._show(True)
        # Written in place: a new array would be new pages for the system to map.
        if quads > self._capacity:
            self._capacity = quads + quads // 4 if self._capacity else quads
            self._array.reserve_num_rows(4 * self._capacity)
        self._array.set_num_rows(4 * quads)
        rows = np.frombuffer(cast(bytearray, self._array), np.float32)
        np.concatenate(pieces, out=rows.reshape(-1, VERTEX_FLOATS))
        del rows  # it holds the array open
        geom = self._node.modify_geom(0)
        geom.modify_vertex_data().set_array(0, self._array)
        if quads != self._quads:
            self._quads = quads
            indices = _triangle_indices(1 << quads.bit_length())[:quads].ravel().view(np.uint8)
            geom.modify_primitive(0).modify_vertices().modify_handle().copy_data_from(indices)

    def _show(self, shown: bool) -> None:
        if shown != self._shown:
            self._shown = shown
            (self.path.show if shown else self.path.hide)()
