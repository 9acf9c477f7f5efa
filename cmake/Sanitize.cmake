# ASan and UBSan. The runtime is shared, so that the plugin can use it too.

execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=libclang_rt.asan-${CMAKE_SYSTEM_PROCESSOR}.so
  OUTPUT_VARIABLE runtime OUTPUT_STRIP_TRAILING_WHITESPACE)
cmake_path(GET runtime PARENT_PATH runtime_folder)

add_compile_options(-fsanitize=address,undefined,fuzzer-no-link
  -fno-sanitize=vptr,function -fno-sanitize-recover=all)
add_link_options(-fsanitize=address,undefined -shared-libasan LINKER:-rpath,${runtime_folder})

# The tests find this before the real one, which could not load the plugin.
file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/bin/mlir-opt
  CONTENT "#!/bin/sh\ncase \"$*\" in *-plugin=*) export LD_PRELOAD=${runtime} ;; esac\nexec ${LLVM_TOOLS_BINARY_DIR}/mlir-opt \"$@\"\n"
  FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
