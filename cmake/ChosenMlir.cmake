# CanonformChosenMlir: the MLIR that a project's program links with Canonform. A
# process must hold only one, so the program's property CANONFORM_MLIR picks it:
#   shared      libMLIR.so and libLLVM.so (the default)
#   components  MLIR's own targets, for a program that also links such as MLIRIR
#   static      the archives of MLIR and LLVM, which start fastest

add_library(CanonformChosenMlir INTERFACE IMPORTED GLOBAL)
target_include_directories(CanonformChosenMlir INTERFACE ${MLIR_INCLUDE_DIRS} ${LLVM_INCLUDE_DIRS})

function(canonform_offer_mlir choice)
  set(chosen "$<TARGET_PROPERTY:CANONFORM_MLIR>")
  foreach(library IN LISTS ARGN)
    target_link_libraries(CanonformChosenMlir INTERFACE
      "$<$<STREQUAL:$<IF:$<BOOL:${chosen}>,${chosen},shared>,${choice}>:${library}>")
  endforeach()
endfunction()

canonform_offer_mlir(shared MLIR LLVM)
canonform_offer_mlir(components
  MLIRRegisterAllDialects MLIRRegisterAllExtensions MLIRRegisterAllPasses MLIROptLib)
canonform_offer_mlir(static CanonformStaticMlir)
