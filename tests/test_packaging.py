"""A wheel holds all that the bot needs, away from the checkout."""

import ast
import subprocess
import sys
import tomllib
import zipfile
from importlib import metadata

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.processes import ROOT

pytestmark = pytest.mark.slow

PACKAGES = ("bot", "engine", "storage")
HOST_A_TABLE = """
import bot.cli
from bot.app import App
from bot.settings import load

assert "unpacked" in bot.cli.__file__
app = App(load({"PUBLIC_URL": "http://localhost"}))
app.open()
browser = app.public_site.test_client()
token = browser.post("/api/host", json={"line": "/host", "name": "Dee"}).json["token"]
invite = browser.get("/api/view", headers={"Authorization": f"Bearer {token}"}).json["invite"]
print([app.public_site.test_client().get(path).status_code for path in ("/", "/table", invite)])
app.close()
"""


def files():
    found = (each for package in PACKAGES for each in (ROOT / package).rglob("*"))
    return [each for each in found if each.is_file() and "__pycache__" not in each.parts]


def installed_with(lines):
    """Return the names of these requirements, and of all that they require."""
    wanted = [each for each in map(Requirement, lines) if not each.marker or each.marker.evaluate({"extra": ""})]
    names = {canonicalize_name(each.name) for each in wanted}
    return names.union(*(installed_with(metadata.requires(name) or []) for name in names))


def test_the_wheel_has_every_file_and_hosts_a_table_outside_the_checkout(tmp_path):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "unpacked")
        assert {each.relative_to(ROOT).as_posix() for each in files()} - set(wheel.namelist()) == set()
    command = [sys.executable, "-c", HOST_A_TABLE]
    ran = subprocess.run(command, cwd=tmp_path, env={"PYTHONPATH": "unpacked"}, capture_output=True, text=True)
    assert (ran.stdout, ran.stderr) == ("[200, 200, 200]\n", "")


def test_the_wheel_asks_for_every_library_that_is_imported():
    imported = set()
    for source in (each for each in files() if each.suffix == ".py"):
        for node in ast.walk(ast.parse(source.read_bytes())):
            if isinstance(node, ast.Import):
                imported.update(each.name for each in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                imported.add(node.module)
    libraries = {name.partition(".")[0] for name in imported} - {*PACKAGES, *sys.stdlib_module_names}
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    installed, providers = installed_with(project["dependencies"]), metadata.packages_distributions()
    assert {name for name in libraries if installed.isdisjoint(map(canonicalize_name, providers[name]))} == set()
