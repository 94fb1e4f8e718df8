# One library per folder. A folder may use only those declared above it.
function(core_library folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_library(cw_${folder} STATIC ${sources})
    target_include_directories(cw_${folder} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(cw_${folder} PUBLIC ${ARGN})
    target_precompile_headers(cw_${folder} REUSE_FROM cw_core_pch)
endfunction()

core_library(base Qt6::Core Threads::Threads PkgConfig::XxHash PkgConfig::Zstd)
core_library(url cw_base ICU::uc PkgConfig::Psl)
core_library(text cw_base ICU::uc)
core_library(parse cw_url cw_text ZLIB::ZLIB)
core_library(documents cw_parse PkgConfig::Poppler PkgConfig::Zip Qt6::Gui)
core_library(profile cw_parse PkgConfig::Re2)
core_library(policy cw_profile)
core_library(fetch cw_parse CURL::libcurl OpenSSL::SSL PkgConfig::Hiredis PkgConfig::Loc Qt6::Network)
core_library(store cw_policy SQLite3::SQLite3)
core_library(engine cw_fetch cw_store)
# It replaces malloc, in libcurl and OpenSSL too. The sanitizers bring their own.
if(NOT CMAKE_CXX_FLAGS MATCHES -fsanitize)
    target_link_libraries(cw_engine PUBLIC mimalloc)
endif()
core_library(planning cw_engine)
core_library(publish cw_engine PkgConfig::Deflate)
core_library(service cw_publish Qt6::Network)
core_library(api cw_service PkgConfig::Microhttpd)
core_library(sample cw_profile PkgConfig::Microhttpd)

file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(compiled ${catalogues} OPTIONS -silent)
qt_add_resources(cw_base translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

set(sample_folder ${PROJECT_SOURCE_DIR}/resources/sample)
file(GLOB_RECURSE sample_files CONFIGURE_DEPENDS ${sample_folder}/*)
qt_add_resources(cw_sample sample PREFIX /sample BASE ${sample_folder} FILES ${sample_files})

# Relative, so that an installation can have any prefix.
file(RELATIVE_PATH helper_folder ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBEXECDIR}/crawlwright)
target_compile_definitions(cw_base PRIVATE CRAWLWRIGHT_HELPER_FOLDER="${helper_folder}")

target_compile_definitions(cw_base PUBLIC CRAWLWRIGHT_VERSION="${PROJECT_VERSION}")
set_target_properties(cw_service PROPERTIES AUTOMOC ON)
