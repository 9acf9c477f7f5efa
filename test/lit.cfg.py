# flake8: noqa: F821 (lit provides `config`)
import os
import sys

import lit.formats

config.name = "Canonform"
config.test_format = lit.formats.ShTest(execute_external=True)
config.suffixes = [".mlir", ".test"]
config.excludes = ["Inputs"]
config.test_source_root = os.path.join(config.source_dir, "test")
config.test_exec_root = os.path.join(config.build_dir, "test")

config.environment["PATH"] = os.pathsep.join(
    [os.path.join(config.build_dir, "bin"), config.llvm_tools_dir, os.environ["PATH"]]
)
config.environment["LLVM_LIB"] = config.llvm_library_dir
if "ASAN_OPTIONS" in os.environ:
    config.environment["ASAN_OPTIONS"] = os.environ["ASAN_OPTIONS"]
    config.available_features.add("sanitizers")
config.environment["PYTHONDONTWRITEBYTECODE"] = "1"

inputs = os.path.join(config.test_source_root, "Inputs")
config.substitutions += [
    ("%{plugin}", os.path.join(config.build_dir, "lib", "libCanonformPlugin.so")),
    ("%{python}", sys.executable),
    ("%{source}", config.source_dir),
    ("%{build}", config.build_dir),
    ("%{inputs}", inputs),
    ("%{exits}", os.path.join(inputs, "exits")),
    ("%{twice}", os.path.join(inputs, "twice")),
    ("%{capped}", os.path.join(inputs, "capped")),
]

# A folder with models/, vector/, kernels/, runnable/ and upstream-faults/.
corpus = os.environ.get("CANONFORM_CORPUS")
if corpus:
    config.available_features.add("corpus")
    config.substitutions.append(("%{corpus}", os.path.abspath(corpus)))
