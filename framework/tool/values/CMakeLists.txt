file(GLOB sources CONFIGURE_DEPENDS *.cpp ../../debug/*.cpp)
target_sources(CanonformTool PRIVATE ${sources})

# Where a project's own tool finds the runner if it is not beside it or on PATH.
set_source_files_properties(Runner.cpp TARGET_DIRECTORY CanonformTool PROPERTIES
  COMPILE_DEFINITIONS
  "CANONFORM_INSTALLED_BIN=\"${CMAKE_INSTALL_PREFIX}/bin\";CANONFORM_BUILT_BIN=\"${CMAKE_RUNTIME_OUTPUT_DIRECTORY}\"")

add_subdirectory(runner)
