add_executable(canonform-properties Properties.cpp)
canonform_compile(canonform-properties)
target_include_directories(canonform-properties PRIVATE ${PROJECT_SOURCE_DIR}/framework)
target_link_libraries(canonform-properties PRIVATE CanonformUpstream MLIR LLVM)
