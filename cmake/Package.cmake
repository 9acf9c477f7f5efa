# The targets that other projects use, the install rules and the archive.

include(${CMAKE_CURRENT_LIST_DIR}/ChosenMlir.cmake)

# The same name for FetchContent as for find_package.
function(canonform_publish target name)
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
  get_target_property(type ${target} TYPE)
  if(type STREQUAL EXECUTABLE)
    add_executable(Canonform::${name} ALIAS ${target})
  else()
    add_library(Canonform::${name} ALIAS ${target})
  endif()
endfunction()

add_library(CanonformLibrary INTERFACE)
target_link_libraries(CanonformLibrary INTERFACE
  CanonformTransform CanonformPatterns CanonformCore CanonformChosenMlir)
add_library(CanonformWholeTool INTERFACE)
target_link_libraries(CanonformWholeTool INTERFACE CanonformTool CanonformLibrary)
add_dependencies(CanonformWholeTool canonform-values)

canonform_publish(CanonformLibrary Canonform)
canonform_publish(CanonformWholeTool Tool)
canonform_publish(CanonformPlugin Plugin)
canonform_publish(canonform Program)
canonform_publish(canonform-values ValueRunner)

if(NOT CANONFORM_INSTALL)
  return()
endif()

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Canonform)
set(data_folder ${CMAKE_INSTALL_DATADIR}/canonform)

# Appends `target`, and the libraries of ours that it links, to `libraries`.
function(canonform_collect_libraries target)
  if(NOT TARGET ${target} OR target IN_LIST libraries)
    return()
  endif()
  get_target_property(imported ${target} IMPORTED)
  if(imported)
    return()
  endif()
  list(APPEND libraries ${target})
  get_target_property(linked ${target} INTERFACE_LINK_LIBRARIES)
  list(TRANSFORM linked REPLACE "^\\$<LINK_ONLY:(.*)>$" "\\1")
  foreach(library IN LISTS linked)
    canonform_collect_libraries(${library})
  endforeach()
  set(libraries ${libraries} PARENT_SCOPE)
endfunction()

set(libraries "")
canonform_collect_libraries(CanonformWholeTool)
get_target_property(programs canonform-programs MANUALLY_ADDED_DEPENDENCIES)
set_target_properties(${programs} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS ${libraries} ${programs} EXPORT CanonformTargets
  LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR} INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})

install(DIRECTORY include/canonform TYPE INCLUDE)
install(DIRECTORY profiles DESTINATION ${data_folder})
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/canonform)

# The tool writes the schema, which therefore names the groups it was built with.
set(schema ${PROJECT_BINARY_DIR}/profile.schema.json)
install(CODE "execute_process(COMMAND \"$<TARGET_FILE:canonform>\" schema
  OUTPUT_FILE \"${schema}\" COMMAND_ERROR_IS_FATAL ANY)")
install(FILES ${schema} DESTINATION ${data_folder})

configure_package_config_file(cmake/CanonformConfig.cmake.in package/CanonformConfig.cmake
  INSTALL_DESTINATION ${package_folder} PATH_VARS data_folder NO_CHECK_REQUIRED_COMPONENTS_MACRO)
write_basic_package_version_file(package/CanonformConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(EXPORT CanonformTargets NAMESPACE Canonform:: DESTINATION ${package_folder})
install(FILES cmake/ChosenMlir.cmake cmake/StaticMlir.cmake
  ${PROJECT_BINARY_DIR}/package/CanonformConfig.cmake
  ${PROJECT_BINARY_DIR}/package/CanonformConfigVersion.cmake
  DESTINATION ${package_folder})

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ)
  set(CPACK_PACKAGE_FILE_NAME
    canonform-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
  set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
  set(CPACK_SOURCE_IGNORE_FILES "/\\\\.git" "${PROJECT_BINARY_DIR}/")
  include(CPack)
endif()
