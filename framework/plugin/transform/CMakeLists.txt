# canonform_generate_ops(OUTPUT ACTION): runs mlir-tblgen on Ops.td.
function(canonform_generate_ops output action)
  list(TRANSFORM MLIR_INCLUDE_DIRS PREPEND -I OUTPUT_VARIABLE includes)
  add_custom_command(OUTPUT ${output} DEPENDS Ops.td
    COMMAND ${MLIR_TABLEGEN_EXE} ${action} ${includes} ${CMAKE_CURRENT_SOURCE_DIR}/Ops.td -o ${output})
endfunction()
canonform_generate_ops(Ops.h.inc -gen-op-decls)
canonform_generate_ops(Ops.cpp.inc -gen-op-defs)

add_library(CanonformTransform STATIC Ops.h.inc Ops.cpp.inc)
canonform_compile(CanonformTransform .)
target_include_directories(CanonformTransform PRIVATE ../..)
target_include_directories(CanonformTransform SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(CanonformTransform PUBLIC CanonformCore)
