add_library(CanonformPatterns STATIC)
canonform_compile(CanonformPatterns .)
target_include_directories(CanonformPatterns PRIVATE .)
target_link_libraries(CanonformPatterns PUBLIC CanonformCore)
