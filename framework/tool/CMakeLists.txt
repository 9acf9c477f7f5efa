file(GLOB assets CONFIGURE_DEPENDS ../report/compare/assets/*)
canonform_embed(${CMAKE_CURRENT_BINARY_DIR}/ReportAssets.inc ${assets})

add_library(CanonformTool STATIC Tool.cpp)
canonform_compile(CanonformTool ../report batch commands support)
target_include_directories(CanonformTool PRIVATE .. ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(CanonformTool PUBLIC CanonformTransform CanonformCore)
add_subdirectory(values)

# Upstream's dialects, as stock mlir-opt has them.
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
# Each shared library costs start-up time; libstdc++ alone a fifth of it, in
# relocations. jemalloc takes a tenth off a large job.
find_library(CANONFORM_STATIC_YAML libyaml-cpp.a)
if(NOT CANONFORM_SANITIZE)
  find_library(CANONFORM_ALLOCATOR libjemalloc.a)
endif()
target_link_libraries(canonform PRIVATE CanonformUpstream CanonformStaticMlir)
target_link_options(canonform PRIVATE -static-libstdc++ -static-libgcc)
foreach(archive IN ITEMS ${CANONFORM_STATIC_YAML} ${CANONFORM_ALLOCATOR})
  if(archive)
    target_link_options(canonform PRIVATE
      "SHELL:-Wl,--whole-archive ${archive} -Wl,--no-whole-archive")
  endif()
endforeach()

# The same tool on the shared MLIR, which plugins are built against.
add_executable(canonform-shared main/Shared.cpp)
canonform_compile(canonform-shared)
target_link_libraries(canonform-shared PRIVATE CanonformUpstream MLIR LLVM)

add_dependencies(canonform-programs canonform canonform-shared)
