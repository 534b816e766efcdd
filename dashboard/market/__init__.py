"""The pages about the data products themselves. They read contracts and runs, and no figure."""

from oriq.governance.mesh import Mesh
from oriq.layout import ROOT

MESH = Mesh(ROOT)
