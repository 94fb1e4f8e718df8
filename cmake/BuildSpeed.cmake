# ccache, mold, unity builds and precompiled headers. docs/testing.md has the measured build times.

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Relative paths let every checkout share one cache. The sloppiness is what ccache needs for precompiled headers.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1
        CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()

find_program(MOLD mold)
if(MOLD AND NOT CMAKE_LINKER_TYPE)
    set(CMAKE_LINKER_TYPE MOLD)
endif()

# A source is compiled without waiting for the libraries that its target links.
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

# Every preset has the same batches, so CI meets each clash between the file-local names of two sources.
option(CMAKE_UNITY_BUILD "Compile several sources as one translation unit" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 8)
# Relative includes, for ccache.
set(CMAKE_UNITY_BUILD_RELOCATABLE ON)

# Some libraries ask for these two. A precompiled header serves only the sources that agree with it on both.
add_compile_options(-pthread -D_FILE_OFFSET_BITS=64)

# Defines an empty target whose precompiled header others share through REUSE_FROM. It holds system
# headers only, so that no edit to the project rebuilds it.
function(add_precompiled_header name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;LIBRARIES")
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} OBJECT EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    target_link_libraries(${name} PRIVATE ${arg_LIBRARIES})
    list(TRANSFORM arg_HEADERS REPLACE "(.+)" "<\\1>")
    target_precompile_headers(${name} PRIVATE ${arg_HEADERS})
endfunction()

set(core_headers algorithm array atomic charconv chrono condition_variable deque expected functional future list map
    memory mutex optional ranges set span stop_token string thread unordered_map unordered_set vector
    QCoreApplication QDateTime QDir QJsonArray QJsonDocument QJsonObject QLocale QMap QRegularExpression QStringList QTimer)
set(widget_headers QApplication QCheckBox QComboBox QDialog QDialogButtonBox QFormLayout QFutureWatcher QHeaderView
    QLabel QLineEdit QMainWindow QMenu QPlainTextEdit QPushButton QTableView QTabWidget QtConcurrentRun QTreeWidget)
add_precompiled_header(cw_core_pch HEADERS ${core_headers} LIBRARIES Qt6::Core)
add_precompiled_header(cw_ui_pch HEADERS ${core_headers} ${widget_headers} LIBRARIES Qt6::Concurrent Qt6::Widgets)
