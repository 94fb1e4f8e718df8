if(CRAWLWRIGHT_FUZZER)
    add_executable(fuzzer Fuzzer.cpp ../support/FuzzTargets.cpp)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
else()
    # Without libFuzzer it is only compiled, for the warnings and for clang-tidy.
    add_library(fuzzer OBJECT Fuzzer.cpp)
endif()
target_include_directories(fuzzer PRIVATE ..)
target_link_libraries(fuzzer PRIVATE cw_policy)
