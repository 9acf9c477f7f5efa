find_package(GTest REQUIRED)

add_executable(canonform-unit-tests)
canonform_compile(canonform-unit-tests .)
target_link_libraries(canonform-unit-tests PRIVATE Canonform::Canonform GTest::gtest_main)
