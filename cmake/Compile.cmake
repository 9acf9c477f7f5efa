# How every target of ours is compiled.

# MLIR's headers without its libraries: each program picks static or shared ones.
add_library(CanonformHeaders INTERFACE)
target_compile_features(CanonformHeaders INTERFACE cxx_std_17)
target_include_directories(CanonformHeaders INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_include_directories(CanonformHeaders SYSTEM INTERFACE
  "$<BUILD_INTERFACE:${MLIR_INCLUDE_DIRS};${LLVM_INCLUDE_DIRS}>")
if(NOT LLVM_ENABLE_ASSERTIONS)
  # Without it MLIR's headers call functions that such a build does not have.
  target_compile_definitions(CanonformHeaders INTERFACE NDEBUG)
endif()

function(canonform_set_flags target)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
  target_link_libraries(${target} PUBLIC CanonformHeaders)
  target_compile_options(${target} PRIVATE
    -fPIC -fno-semantic-interposition -fvisibility-inlines-hidden
    -ffunction-sections -fdata-sections
    -Wall -Wextra -Wno-unused-parameter -Wno-missing-field-initializers
    $<$<CXX_COMPILER_ID:GNU>:-Wno-redundant-move>
    $<$<CONFIG:Release>:-O$<IF:$<BOOL:${CANONFORM_SANITIZE}>,0,2>> $<$<BOOL:${CANONFORM_WERROR}>:-Werror>)
endfunction()

file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/Precompiled.cpp CONTENT "")
add_library(CanonformPrecompiled OBJECT ${PROJECT_BINARY_DIR}/Precompiled.cpp)
canonform_set_flags(CanonformPrecompiled)
target_precompile_headers(CanonformPrecompiled PRIVATE ${CMAKE_CURRENT_LIST_DIR}/Precompiled.h)

# Gives `target` our flags, and every .cpp file under the given folders.
function(canonform_compile target)
  foreach(folder IN LISTS ARGN)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    target_sources(${target} PRIVATE ${sources})
  endforeach()
  canonform_set_flags(${target})
  if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
    target_precompile_headers(${target} REUSE_FROM CanonformPrecompiled)
  endif()
endfunction()

# Writes `output`, which holds one `{"STEM", R"(TEXT)"},` for each given file.
function(canonform_embed output)
  set(entries "")
  foreach(path IN LISTS ARGN)
    file(READ ${path} text)
    cmake_path(GET path STEM stem)
    string(APPEND entries "{\"${stem}\", R\"embedded(${text})embedded\"},\n")
  endforeach()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
  file(CONFIGURE OUTPUT ${output} CONTENT "@entries@" @ONLY)
endfunction()
