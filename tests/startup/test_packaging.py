import re
import tomllib
from zipfile import ZipFile

from packaging.requirements import Requirement

from tests.site import CHECKOUT
from tests.startup.tools import ASSETS, build_wheel


def files_under(folder):
    return {
        path.relative_to(CHECKOUT).as_posix()
        for path in folder.rglob("*")
        if path.is_file() and path.suffix not in (".pyc", ".mo") and path.name != ".DS_Store"
    }


def test_the_wheel_holds_every_package_template_static_file_translation_and_rule(tmp_path):
    packages = {init.parent for init in CHECKOUT.glob("*/__init__.py")}
    packages -= {CHECKOUT / "tests", CHECKOUT / "benchmarks"}
    expected = {name for package in packages for name in files_under(package)}
    expected |= {f"tablee/{name}" for folder in ASSETS for name in files_under(CHECKOUT / folder)}
    with ZipFile(build_wheel(tmp_path)) as wheel:
        held = {name for name in wheel.namelist() if not re.search(r"\.dist-info/|\.mo$", name)}
    assert held == expected


def test_every_dependency_is_pinned_within_its_range():
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    pins = dict(re.findall(r"^(\S+)==(\S+)", (CHECKOUT / "requirements.txt").read_text(), re.M))
    for dependency in map(Requirement, project["dependencies"]):
        assert pins[dependency.name] in dependency.specifier
