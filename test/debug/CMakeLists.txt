add_executable(canonform-faulty Faulty.cpp)
canonform_compile(canonform-faulty)
target_link_libraries(canonform-faulty PRIVATE CanonformTool CanonformPatterns MLIR LLVM)
add_dependencies(canonform-faulty canonform-values)
