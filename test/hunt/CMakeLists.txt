add_executable(canonform-hunt-checker)
canonform_compile(canonform-hunt-checker checker)
target_link_libraries(canonform-hunt-checker PRIVATE CanonformPatterns MLIR LLVM)
