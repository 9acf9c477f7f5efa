# CanonformStaticMlir: MLIR and LLVM as archives, which takes a program's start-up
# from 45 ms to a few. MLIR's own static targets link the shared LLVM, so this
# names the files instead.

file(GLOB archives ${LLVM_LIBRARY_DIR}/libMLIR*.a ${LLVM_LIBRARY_DIR}/libLLVM*.a)
list(FILTER archives EXCLUDE REGEX "(CAPI|TableGen|Tblgen|MlirOptMain|Exegesis|Test[A-Z])[^/]*$")

find_package(Threads REQUIRED)
find_library(CANONFORM_ZLIB NAMES z libz.so.1 REQUIRED)
find_library(CANONFORM_ZSTD NAMES zstd libzstd.so.1 REQUIRED)

add_library(CanonformStaticMlir INTERFACE IMPORTED GLOBAL)
target_link_libraries(CanonformStaticMlir INTERFACE
  -Wl,--start-group ${archives} -Wl,--end-group
  ${CANONFORM_ZLIB} ${CANONFORM_ZSTD} Threads::Threads ${CMAKE_DL_LIBS})
target_link_options(CanonformStaticMlir INTERFACE -no-pie LINKER:--gc-sections LINKER:--as-needed
  $<$<CONFIG:Release>:LINKER:--strip-debug>)
