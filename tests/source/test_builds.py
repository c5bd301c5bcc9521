"""The library as packagers build it: with link-time optimisation, and PicoSAT in other places."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from harness import RUNTIME_NAMES, SKIPPED

if os.environ["NONET_SANITIZE"]:
    print("Skipped: these builds are the same with and without sanitizers")
    sys.exit(SKIPPED)

ROOT = Path(__file__).parents[2]
HEADER = re.sub(r"(?s)/\*.*?\*/", "", (ROOT / "src/core/nonet.h").read_text())


def picosat_folder(build):
    cache = Path(build, "CMakeCache.txt").read_text()
    return Path(re.search(r"PICOSAT_HEADER_FOLDER:PATH=(.*)", cache)[1])


class Builds(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def do(self, *command):
        result = subprocess.run(command, cwd=self.folder, capture_output=True, text=True)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        return result.stdout

    def check(self, compiler, option, picosat_header):
        header = self.folder / "include" / picosat_header
        header.parent.mkdir(parents=True)
        shutil.copy(picosat_folder(os.environ["NONET_BUILD"]) / "picosat.h", header)
        # The build type None does not optimise, which saves most of the time.
        self.do(
            "cmake", ROOT, "-DNONET_LIBRARY_ONLY=ON", "-DCMAKE_BUILD_TYPE=None", option,
            f"-DCMAKE_C_COMPILER={compiler}", f"-DCMAKE_PREFIX_PATH={self.folder}",
        )
        self.assertEqual(picosat_folder(self.folder), header.parent)
        self.do("cmake", "--build", ".")

        declared = set(re.findall(r"(?m)^(?:const )?\w+ \*?(\w+)\(", HEADER))
        self.assertIn("isSafe", declared)
        for table, library in [("-D", "src/core/libnonet.so"), ("-g", "src/core/libnonet.a")]:
            listing = self.do("nm", "--defined-only", table, library)
            exported = set(re.findall(r"(?m)^\w+ \w (\S+)$", listing))
            self.assertEqual(exported - RUNTIME_NAMES, declared, library)
            self.do(
                compiler, "-flto", f"-I{ROOT}/src/core", ROOT / "tests/release/client.c",
                library, "-lpicosat", "-Wl,-rpath,src/core",
            )
            self.assertEqual(self.do("./a.out"), "0 failed\n")

    def test_gcc_with_cmakes_switch_and_the_header_in_a_folder(self):
        self.check("gcc", "-DCMAKE_INTERPROCEDURAL_OPTIMIZATION=ON", "picosat/picosat.h")

    def test_clang_with_the_flag_and_the_header_alone(self):
        self.check("clang", "-DCMAKE_C_FLAGS=-flto", "picosat.h")


if __name__ == "__main__":
    unittest.main()
