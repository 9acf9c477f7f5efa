add_subdirectory(transform)

add_library(CanonformPlugin MODULE Plugin.cpp)
canonform_compile(CanonformPlugin)
target_link_libraries(CanonformPlugin PRIVATE CanonformTransform CanonformPatterns MLIR LLVM)
target_link_options(CanonformPlugin PRIVATE LINKER:--gc-sections LINKER:-Bsymbolic-functions LINKER:-z,now)
add_dependencies(canonform-programs CanonformPlugin)
