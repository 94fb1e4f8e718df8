cmake_minimum_required(VERSION 4.4)
project(Crawlwright VERSION 0.2.0 LANGUAGES CXX)

option(CRAWLWRIGHT_TESTS "Build the tests" OFF)
option(CRAWLWRIGHT_FUZZER "Build the fuzzer, with Clang" OFF)

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
    message(FATAL_ERROR "GCC 16 is required, but ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}. "
                        "./run installs it; see docs/installing.md.")
endif()

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(GNUInstallDirs)
# Names the desktop entry, the icon and the AppStream data.
set(CRAWLWRIGHT_ID org.crawlwright.Crawlwright)

find_package(Qt6 6.4 REQUIRED COMPONENTS Charts Core Concurrent Gui LinguistTools Network Svg Widgets)
find_package(Qt6Keychain REQUIRED)
find_package(CURL 7.88 REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(mimalloc 2.0 REQUIRED)
find_package(OpenSSL 3.0 REQUIRED)
find_package(SQLite3 3.40 REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Brotli REQUIRED IMPORTED_TARGET libbrotlidec)
pkg_check_modules(Deflate REQUIRED IMPORTED_TARGET libdeflate)
pkg_check_modules(Hiredis REQUIRED IMPORTED_TARGET hiredis)
pkg_check_modules(Loc REQUIRED IMPORTED_TARGET libloc)
pkg_check_modules(Microhttpd REQUIRED IMPORTED_TARGET libmicrohttpd)
pkg_check_modules(Poppler REQUIRED IMPORTED_TARGET poppler-qt6)
pkg_check_modules(Psl REQUIRED IMPORTED_TARGET libpsl)
pkg_check_modules(Re2 REQUIRED IMPORTED_TARGET re2)
pkg_check_modules(Smb REQUIRED IMPORTED_TARGET smbclient)
pkg_check_modules(Uchardet REQUIRED IMPORTED_TARGET uchardet)
pkg_check_modules(XxHash REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(Zip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(Zstd REQUIRED IMPORTED_TARGET libzstd)

# Designated initialisers leave fields at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Wno-missing-field-initializers)
# Qt asks for -fPIC, under which GCC would inline no function that another library could replace.
add_compile_options($<$<CONFIG:Release>:-fno-semantic-interposition>)
add_compile_definitions(QT_DISABLE_DEPRECATED_BEFORE=0x060400)

# Debian 12 has the libstdc++ of GCC 12, which Qt, RE2 and Poppler go on using, so our copy exports no symbol.
# The sanitizers intercept functions of the shared one.
if(NOT CMAKE_CXX_FLAGS MATCHES -fsanitize)
    add_link_options(-static-libstdc++ LINKER:--exclude-libs,libstdc++.a)
endif()

include(cmake/BuildSpeed.cmake)

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(packaging)
add_subdirectory(tests/benchmarks)

if(CRAWLWRIGHT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(CRAWLWRIGHT_TESTS OR CRAWLWRIGHT_FUZZER)
    add_subdirectory(tests/fuzz)
endif()
