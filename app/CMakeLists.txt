add_executable(crawlwright main.cpp)
target_link_libraries(crawlwright PRIVATE cw_ui)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp cli/*.h)
add_executable(crawlwright-cli ${cli_sources})
target_include_directories(crawlwright-cli PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(crawlwright-cli PRIVATE cw_api cw_planning)

file(GLOB helper_sources CONFIGURE_DEPENDS helper/*.cpp helper/*.h)
add_executable(crawlwright-helper ${helper_sources})
target_include_directories(crawlwright-helper PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(crawlwright-helper PRIVATE cw_documents cw_fetch PkgConfig::Smb Qt6Keychain::Qt6Keychain)
add_dependencies(crawlwright crawlwright-helper)
add_dependencies(crawlwright-cli crawlwright-helper)
