add_executable(canonform-bench Library.cpp)
canonform_compile(canonform-bench)
target_include_directories(canonform-bench PRIVATE ${PROJECT_SOURCE_DIR}/framework)
target_link_libraries(canonform-bench PRIVATE CanonformUpstream MLIR LLVM)
