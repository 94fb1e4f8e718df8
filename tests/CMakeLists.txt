find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
pkg_check_modules(BrotliEncoder REQUIRED IMPORTED_TARGET libbrotlienc)
pkg_check_modules(Gumbo REQUIRED IMPORTED_TARGET gumbo)

set(CRAWLWRIGHT_CONFORMANCE ${PROJECT_SOURCE_DIR}/../shared/conformance
    CACHE PATH "Public test cases; the tests that read them skip if the folder is absent")

set(test_headers ${core_headers} QProcess QTemporaryDir QTest)
add_precompiled_header(cw_test_pch HEADERS ${test_headers} LIBRARIES Qt6::Network Qt6::Test)
add_precompiled_header(cw_ui_test_pch HEADERS ${test_headers} ${widget_headers}
    LIBRARIES Qt6::Concurrent Qt6::Network Qt6::Test Qt6::Widgets)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp support/*.h)
add_library(cw_test_support STATIC ${support_sources})
target_include_directories(cw_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(cw_test_support PUBLIC cw_api cw_planning cw_sample Qt6::Test rapidcheck
    PkgConfig::BrotliEncoder PkgConfig::Zip)
target_precompile_headers(cw_test_support REUSE_FROM cw_test_pch)

add_subdirectory(sanitizers)

# One program per file.
file(GLOB_RECURSE test_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *Test.cpp)
foreach(file IN LISTS test_files)
    cmake_path(GET file STEM name)
    add_executable(${name} ${file})
    set_target_properties(${name} PROPERTIES AUTOMOC ON UNITY_BUILD OFF RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${name} PRIVATE cw_test_support)
    if(file MATCHES "^ui/")
        target_link_libraries(${name} PRIVATE cw_ui)
        target_precompile_headers(${name} REUSE_FROM cw_ui_test_pch)
        add_test(NAME ${name} COMMAND xvfb-run --auto-servernum "--server-args=-screen 0 1600x1000x24" $<TARGET_FILE:${name}>)
        set_tests_properties(${name} PROPERTIES RESOURCE_LOCK display)
    else()
        target_precompile_headers(${name} REUSE_FROM cw_test_pch)
        add_test(NAME ${name} COMMAND ${name})
    endif()
    if(file MATCHES "^crawls/")
        set_tests_properties(${name} PROPERTIES LABELS engine)
    endif()
    add_dependencies(${name} crawlwright-cli)
    set_tests_properties(${name} PROPERTIES
        ENVIRONMENT "CRAWLWRIGHT_CONFORMANCE=${CRAWLWRIGHT_CONFORMANCE};CRAWLWRIGHT_SOURCE=${PROJECT_SOURCE_DIR}"
        SKIP_REGULAR_EXPRESSION "Totals: [02] passed, 0 failed, [1-9][0-9]* skipped")
endforeach()
target_link_libraries(ParserPropertyTest PRIVATE PkgConfig::Gumbo)
add_dependencies(InstallTest crawlwright man-pages)
