add_library(CanonformTool STATIC Tool.cpp)
canonform_compile(CanonformTool ../report batch commands support)
target_include_directories(CanonformTool PRIVATE ..)
target_link_libraries(CanonformTool PUBLIC CanonformTransform CanonformCore)
add_subdirectory(values)

# Upstream's dialects and passes, as stock mlir-opt has them.
add_library(CanonformUpstream STATIC main/Upstream.cpp)
canonform_compile(CanonformUpstream)
target_link_libraries(CanonformUpstream PUBLIC CanonformTool CanonformPatterns)
find_library(CANONFORM_TEST_DIALECT MLIRTestDialect PATHS ${LLVM_LIBRARY_DIR} NO_DEFAULT_PATH)
if(CANONFORM_TEST_DIALECT)
  target_compile_definitions(CanonformUpstream PRIVATE CANONFORM_HAS_TEST_DIALECT)
  target_link_libraries(CanonformUpstream PRIVATE ${CANONFORM_TEST_DIALECT})
endif()

add_executable(canonform main/Static.cpp)
canonform_compile(canonform)
target_link_libraries(canonform PRIVATE CanonformUpstream CanonformStaticMlir)

# The same tool on the shared MLIR, which plugins are built against.
add_executable(canonform-shared main/Shared.cpp)
canonform_compile(canonform-shared)
target_link_libraries(canonform-shared PRIVATE CanonformUpstream MLIR LLVM)

add_dependencies(canonform-programs canonform canonform-shared)
