# Lowers and runs programs for --verify-values. It is a program of its own so
# that the tool does not carry LLVM's code generators.
add_executable(canonform-values)
canonform_compile(canonform-values .)
target_include_directories(canonform-values PRIVATE ../../..)
target_link_libraries(canonform-values PRIVATE
  mlir_c_runner_utils MLIR LLVM)
add_dependencies(canonform-programs canonform-values)
