file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(cw_ui STATIC ${sources})
target_include_directories(cw_ui PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(cw_ui PUBLIC cw_api cw_planning cw_sample Qt6::Charts Qt6::Concurrent Qt6::Svg Qt6::Widgets)
set_target_properties(cw_ui PROPERTIES AUTOMOC ON)
target_precompile_headers(cw_ui REUSE_FROM cw_ui_pch)

qt_add_resources(cw_ui icon PREFIX / BASE ../resources FILES ../resources/crawlwright.svg)
file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
qt_add_resources(cw_ui manual PREFIX / BASE ${PROJECT_SOURCE_DIR}
    FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE ${manual})
