file(GLOB sources CONFIGURE_DEPENDS *.cpp ../../debug/*.cpp)
target_sources(CanonformTool PRIVATE ${sources})

# A project's own tool has no runner beside it; see RunnerFolder.cpp.
set_source_files_properties(RunnerFolder.cpp TARGET_DIRECTORY CanonformTool PROPERTIES
  COMPILE_DEFINITIONS "CANONFORM_RUNNER_FOLDER=\"${CMAKE_RUNTIME_OUTPUT_DIRECTORY}\"")
if(CANONFORM_INSTALL)
  include(GNUInstallDirs)
  set(folder ${CMAKE_INSTALL_DATADIR}/canonform)
  install(FILES RunnerFolder.cpp DESTINATION ${folder})
  target_sources(CanonformTool INTERFACE $<INSTALL_INTERFACE:${folder}/RunnerFolder.cpp>)
  target_compile_definitions(CanonformTool INTERFACE
    "$<INSTALL_INTERFACE:CANONFORM_RUNNER_FOLDER=\"$<INSTALL_PREFIX>/${CMAKE_INSTALL_BINDIR}\">")
endif()

add_subdirectory(runner)
