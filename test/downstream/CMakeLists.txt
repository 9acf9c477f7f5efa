cmake_minimum_required(VERSION 3.24)
project(Toy LANGUAGES C CXX)

set(TOY_CANONFORM_GIT "" CACHE STRING "Build Canonform from this git URL, instead of finding it")
set(TOY_MLIR shared CACHE STRING "How toyc links MLIR: shared, components or static")

if(TOY_CANONFORM_GIT)
  include(FetchContent)
  FetchContent_Declare(Canonform GIT_REPOSITORY ${TOY_CANONFORM_GIT} GIT_TAG main)
  FetchContent_MakeAvailable(Canonform)
else()
  find_package(Canonform 0.1 REQUIRED)
endif()

# The dialect, and the form that the compiler wants of it.
add_library(Toy STATIC Dialect.cpp Form.cpp)
set_target_properties(Toy PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_link_libraries(Toy PUBLIC Canonform::Canonform)

# The compiler, which runs profiles in its pipeline.
add_executable(toyc toyc.cpp)
set_target_properties(toyc PROPERTIES CANONFORM_MLIR ${TOY_MLIR})
target_link_libraries(toyc PRIVATE Toy)

# All of the `canonform` command, for toy IR.
add_executable(toy-opt toy-opt.cpp)
target_link_libraries(toy-opt PRIVATE Toy Canonform::Tool)

# The dialect alone, for the stock `canonform`.
add_library(ToyPlugin MODULE Plugin.cpp)
target_link_libraries(ToyPlugin PRIVATE Toy)
