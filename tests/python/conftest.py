import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def pip(*arguments):
    subprocess.run([sys.executable, "-m", "pip", "-q", *arguments], check=True, timeout=900)


@pytest.fixture(scope="session")
def site(program, tmp_path_factory):
    """Builds the wheel, unoptimized and in a folder that is kept, and installs it here."""
    folder = tmp_path_factory.mktemp("wheel")
    settings = [f"build-dir={Path(program).parent / 'wheel'}", "cmake.build-type=None"]
    options = [f"--config-settings={setting}" for setting in settings]
    pip("wheel", "--no-build-isolation", "--no-index", *options, "--wheel-dir", folder, ROOT)
    pip("install", "--no-index", "--target", folder / "site", *folder.glob("tacit-*.whl"))
    return folder / "site"


@pytest.fixture(scope="session")
def package(site):
    sys.path.insert(0, str(site))
    import tacit

    return tacit
