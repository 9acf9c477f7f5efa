file(GLOB profiles CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/profiles/*.yaml)
canonform_embed(${CMAKE_CURRENT_BINARY_DIR}/BuiltinProfiles.inc ${profiles})

add_library(CanonformCore STATIC)
canonform_compile(CanonformCore registry profile plan driver pass)
target_include_directories(CanonformCore PRIVATE . ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(CanonformCore PUBLIC CANONFORM_VERSION="${PROJECT_VERSION}")
target_link_libraries(CanonformCore PRIVATE yaml-cpp)

add_custom_target(canonform-programs)
add_subdirectory(tool)
add_subdirectory(plugin)
