add_executable(canonform-library-user LibraryUser.cpp)
canonform_compile(canonform-library-user)
target_link_libraries(canonform-library-user PRIVATE Canonform::Canonform)
