"""The accessibility checker, axe-core."""

from tests.processes import ROOT

AXE = ROOT / "tests/web/node_modules/axe-core/axe.min.js"
VIOLATIONS = "async () => (await axe.run({ resultTypes: ['violations'], preload: false })).violations"
