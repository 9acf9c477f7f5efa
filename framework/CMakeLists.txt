file(GLOB profiles CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/profiles/*.yaml)
canonform_embed(${CMAKE_CURRENT_BINARY_DIR}/BuiltinProfiles.inc ${profiles})

add_library(CanonformCore STATIC)
canonform_compile(CanonformCore registry profile plan rules driver pass)
target_include_directories(CanonformCore PRIVATE . ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(CanonformCore PUBLIC CANONFORM_VERSION="${PROJECT_VERSION}")
# Where `rules` looks for mlir-pdll and for upstream's ODS files.
list(JOIN MLIR_INCLUDE_DIRS ":" ods_folders)
set_source_files_properties(rules/Pdll.cpp PROPERTIES COMPILE_DEFINITIONS
  "CANONFORM_LLVM_TOOLS=\"${LLVM_TOOLS_BINARY_DIR}\";CANONFORM_ODS_FOLDERS=\"${ods_folders}\"")
target_link_libraries(CanonformCore PRIVATE yaml-cpp)

add_custom_target(canonform-programs)
add_subdirectory(tool)
add_subdirectory(plugin)
