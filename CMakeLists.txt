cmake_minimum_required(VERSION 3.24)
project(Canonform VERSION 0.1.0 LANGUAGES C CXX)

option(CANONFORM_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(CANONFORM_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})
option(CANONFORM_SANITIZE "Build with ASan and UBSan, and build the fuzzers (clang only)" OFF)
option(CANONFORM_WERROR "Treat compiler warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

find_package(MLIR REQUIRED CONFIG HINTS /usr/lib/llvm-22/lib/cmake/mlir)
if(NOT LLVM_VERSION_MAJOR EQUAL 22)
  message(FATAL_ERROR "Canonform needs MLIR 22, but MLIR_DIR has ${LLVM_PACKAGE_VERSION}")
endif()
find_package(yaml-cpp REQUIRED)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

if(CANONFORM_SANITIZE)
  include(cmake/Sanitize.cmake)
endif()
include(cmake/Compile.cmake)
include(cmake/StaticMlir.cmake)

# Inside another project, only what that project links is built.
if(NOT PROJECT_IS_TOP_LEVEL AND NOT CANONFORM_INSTALL)
  set(on_demand EXCLUDE_FROM_ALL)
endif()
add_subdirectory(framework ${on_demand})
add_subdirectory(patterns ${on_demand})
include(cmake/Package.cmake)

if(CANONFORM_BUILD_TESTS)
  enable_testing()
  add_subdirectory(test)
endif()
