find_program(CANONFORM_LIT NAMES lit llvm-lit HINTS ${LLVM_TOOLS_BINARY_DIR} REQUIRED)
configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)
add_test(NAME lit COMMAND ${CANONFORM_LIT} --succinct --verbose ${CMAKE_CURRENT_BINARY_DIR})

# A folder with a CMakeLists.txt holds programs that the lit tests run.
file(GLOB programs CONFIGURE_DEPENDS */CMakeLists.txt)
list(FILTER programs EXCLUDE REGEX "/downstream/CMakeLists.txt$")
foreach(program IN LISTS programs)
  cmake_path(GET program PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
