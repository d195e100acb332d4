"""Compiles the kernels. All else about the package is in `pyproject.toml`.

Two variables steer the build: `QUADCADE_COMPILE=no` skips it, and `QUADCADE_ONLY=chess` builds
the paths that hold that text.
"""

import functools
import importlib.util
import os
import re
import subprocess
import sys
import sysconfig
import tempfile
import threading
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

SOURCE = Path("src")
JOBS = os.cpu_count() or 1
DIRECTIVES = {
    "language_level": 3,
    "boundscheck": False,
    "wraparound": False,
    "initializedcheck": False,
    "cdivision": True,
}
# Fused multiply-add rounds differently, and records must replay on every processor.
FLAGS = {"unix": ["-O3", "-g0", "-ffp-contract=off"], "msvc": ["/O2", "/fp:strict"]}
# The code that runs once, on import, is a sixth of the build's time if GCC optimises it.
FLAGS["unix"] += ['-DCYTHON_SMALL_CODE=__attribute__((cold,optimize("O0")))', "-Wno-attributes"]

UTILITY = "quadcade.core._cython"
"""Cython's own support code, which would otherwise be compiled into every kernel."""

ZIG = "ziglang>=0.16,<0.18"
"""A C compiler that pip can install."""


def kernels() -> dict[str, Path]:
    """The modules to compile, by name: those that have a `.pxd` file and import `cython`.

    One that does not import it only says in Python what its `.pxd` says in C.
    """
    paths = (header.with_suffix(".py") for header in sorted(SOURCE.rglob("*.pxd")))
    return {
        module_name(path): path
        for path in paths
        if path.exists() and re.search(rb"^import cython\b", path.read_bytes(), re.MULTILINE)
    }


def module_name(path: Path) -> str:
    return ".".join([*path.parent.relative_to(SOURCE).parts, path.name.partition(".")[0]])


def extensions() -> list[Extension]:
    if os.environ.get("QUADCADE_COMPILE") == "no":
        return []
    only = os.environ.get("QUADCADE_ONLY", "")
    sources = {name: path.as_posix() for name, path in kernels().items()}
    wanted = [Extension(name, [source]) for name, source in sources.items() if only in source]
    return [Extension(UTILITY, []), *wanted]


@functools.cache
def has_system_compiler() -> bool:
    """Whether the compiler that Python was built with runs.

    Windows takes Zig even beside Visual Studio, which would build the kernels without AVX2.
    """
    if sys.platform == "win32":
        return False
    command = os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc"
    return subprocess.run(f"{command} --version", shell=True, capture_output=True).returncode == 0


def build_requirements() -> list[str]:
    """What the build needs on this machine, beyond those in `pyproject.toml`."""
    has_zig = sys.platform in ("linux", "darwin", "win32")
    return [ZIG] if extensions() and has_zig and not has_system_compiler() else []


class Progress:
    """A bar on a terminal, and a line for each quarter elsewhere. Any thread may advance it."""

    def __init__(self, total: int) -> None:
        self._total, self._done = total, 0
        self._lock = threading.Lock()

    def advance(self) -> None:
        with self._lock:
            self._done += 1
            done, total = self._done, self._total
            line = f"Compiling the games [{'#' * (30 * done // total):30}] {100 * done // total}%"
            if sys.stderr.isatty():
                print(f"\r{line}", end="\n" * (done == total), file=sys.stderr, flush=True)
            elif 4 * done // total > 4 * (done - 1) // total:
                print(line, file=sys.stderr, flush=True)


class BuildKernels(build_ext):
    """Builds every kernel or none, because a compiled module cannot call an uncompiled one."""

    def run(self) -> None:
        self.parallel = JOBS
        self.developing = bool(self.inplace)
        if self.developing:
            remove_orphans()
        super().run()

    def build_extensions(self) -> None:
        if not has_system_compiler() and importlib.util.find_spec("ziglang"):
            self.use_zig()
        everything, self.extensions = self.extensions, self.outdated()
        if self.extensions and not (self.can_compile() and self.compile_kernels()):
            self.leave_uncompiled(everything)
        self.extensions = everything

    def compile_kernels(self) -> bool:
        """Whether it worked. A developer gets the error instead."""
        self.progress = Progress(2 * len(self.extensions))
        try:
            self.translate()
            super().build_extensions()
        except (BaseError, CCompilerError):
            if self.developing:
                raise
            return False
        return True

    def build_extension(self, extension: Extension) -> None:
        extension.extra_compile_args = FLAGS.get(self.compiler.compiler_type, [])
        super().build_extension(extension)
        self.progress.advance()

    def outdated(self) -> list[Extension]:
        """Those that were built before the last change to their source, or to a `.pxd` it uses."""
        from Cython.Build.Dependencies import create_dependency_tree
        from Cython.Compiler.Main import CompilationOptions, Context

        options = CompilationOptions(include_path=[str(SOURCE)])
        tree = create_dependency_tree(Context.from_options(options), quiet=True)

        def is_outdated(extension: Extension) -> bool:
            built = Path(self.get_ext_fullpath(extension.name))
            used = [path for each in extension.sources for path in tree.all_dependencies(each)]
            changed = max(Path(path).stat().st_mtime for path in [*used, "setup.py"])
            return self.force or not built.exists() or built.stat().st_mtime < changed

        return [extension for extension in self.extensions if is_outdated(extension)]

    def translate(self) -> None:
        """Turns each kernel into C."""
        from Cython.Build import cythonize

        to_c = functools.partial(
            cythonize,
            build_dir="build/cython",
            include_path=[str(SOURCE)],
            compiler_directives=DIRECTIVES,
            shared_utility_qualified_name=UTILITY,
            force=True,
            quiet=True,
        )
        with ProcessPoolExecutor(min(JOBS, 8)) as pool:
            results = pool.map(to_c, ([extension] for extension in self.extensions))
            for extension, (translated,) in zip(self.extensions, results, strict=True):
                extension.sources = translated.sources
                self.progress.advance()

    def use_zig(self) -> None:
        from distutils.unixccompiler import UnixCCompiler  # setuptools provides `distutils`

        # By default Zig compiles for this very processor, and the result would not run on others.
        zig = [sys.executable, "-m", "ziglang", "cc", "-mcpu=baseline"]
        unresolved = ["-undefined", "dynamic_lookup"] if sys.platform == "darwin" else []
        self.compiler = UnixCCompiler()
        self.compiler.set_include_dirs(self.include_dirs)
        self.compiler.set_library_dirs(self.library_dirs)
        self.compiler.set_executables(
            compiler_so=[*zig, "-fPIC", "-fwrapv", "-DNDEBUG", "-w"],
            linker_so=[*zig, "-shared", "-s", *unresolved],
        )
        if sys.platform == "win32" and sys.maxsize > 2**32:
            self.compiler.define_macro("MS_WIN64")  # Python 3.11 defines it only for Visual Studio

    def can_compile(self) -> bool:
        with tempfile.TemporaryDirectory() as folder:
            probe = Path(folder, "probe.c")
            probe.write_text("#include <Python.h>\n")
            try:
                self.compiler.compile([str(probe)], output_dir=folder)
            except (BaseError, CCompilerError):
                return False
        return True

    def leave_uncompiled(self, extensions: list[Extension]) -> None:
        print("Quadcade was not compiled. It works, but bots are slow.", file=sys.stderr)
        for extension in extensions:
            for folder in (Path(self.build_lib), SOURCE):
                (folder / self.get_ext_filename(extension.name)).unlink(missing_ok=True)
            extension.optional = True


def remove_orphans() -> None:
    """A compiled file whose module is no longer a kernel would shadow that module."""
    names = {UTILITY, *kernels()}
    for built in [*SOURCE.rglob("*.so"), *SOURCE.rglob("*.pyd")]:
        if module_name(built) not in names:
            built.unlink()


if __name__ == "__main__":
    setup(
        ext_modules=extensions(),
        cmdclass={"build_ext": BuildKernels},
        # An installer runs `egg_info` to ask what else it must fetch.
        setup_requires=build_requirements() if "egg_info" in sys.argv else [],
    )
