cmake_minimum_required(VERSION 3.24)
project(Galloper VERSION 0.3.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(CTest)
include(GNUInstallDirs)

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Concurrent Svg PrintSupport OPTIONAL_COMPONENTS DBus Test)
# Any version will do, and the Qt that is built for the Linux downloads has none.
find_package(Qt6LinguistTools REQUIRED)
find_package(PkgConfig REQUIRED)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # These let ccache serve files that use a precompiled header.
  set(CMAKE_CXX_COMPILER_LAUNCHER
      ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

# Qt 6.4's moc cannot always parse GCC's <concepts>, and needs nothing from it.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)

# Includes are written from the top of the project: "core/battle/game/game.h".
include_directories(${PROJECT_SOURCE_DIR})
if(MSVC)
  add_compile_options(/W4 /utf-8 /wd5030)
else()
  # Fields left out of a designated initialiser are meant to take their defaults.
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wold-style-cast -Wnon-virtual-dtor
                      -Woverloaded-virtual -Wimplicit-fallthrough -Wno-sign-conversion -Wno-missing-field-initializers)
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # When it optimises, GCC 12 takes comparing an empty std::optional for a read of its value.
  add_compile_options($<$<CONFIG:Release>:-Wno-maybe-uninitialized>)
endif()

if(MINGW)
  # The names of the events' variant overflow an ordinary object file.
  add_compile_options(-Wa,-mbig-obj)
endif()

if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
  # Clang reports a deprecated call inside GCC 12's own std::stable_sort.
  add_compile_options(-Wno-error=deprecated-declarations)
endif()

# The files of a folder are compiled as one, which takes far less time. So no two of them may give the
# same name to different things, even in an unnamed namespace. clang-tidy reads them so too.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile the files of each folder together")

# Gives a target the C++ files in some folders below the current one.
function(galloper_sources target)
  foreach(folder IN LISTS ARGN)
    file(GLOB files CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    string(MAKE_C_IDENTIFIER ${folder} group)
    foreach(path IN LISTS files)
      # A file that opens a namespace would open it for all that follow, so it stands alone.
      file(STRINGS ${path} opened REGEX "^using namespace ")
      if(NOT opened)
        set_source_files_properties(${path} PROPERTIES UNITY_GROUP ${group})
      endif()
    endforeach()
    target_sources(${target} PRIVATE ${files})
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
endfunction()

# Builds folders of resources/ into a target, so that the program needs no file beside it.
function(galloper_resources target)
  list(TRANSFORM ARGN PREPEND "${PROJECT_SOURCE_DIR}/resources/")
  list(TRANSFORM ARGN APPEND "/*")
  file(GLOB files CONFIGURE_DEPENDS ${ARGN})
  qt_add_resources(${target} ${target}_resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${files})
endfunction()

# Nearly every file outside the rules reads these, so each target precompiles them.
set(common_headers <QCoreApplication> ${PROJECT_SOURCE_DIR}/core/match.h ${PROJECT_SOURCE_DIR}/core/battle/requests/requests.h
                   ${PROJECT_SOURCE_DIR}/core/battle/game/view.h)

# Simulation runs the real rules, and is fast only if their small functions are inlined across files.
set(whole_program OFF)
if(CMAKE_BUILD_TYPE STREQUAL "Release" AND NOT MINGW)
  include(CheckIPOSupported)
  check_ipo_supported(RESULT whole_program)
endif()

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(translations)
add_subdirectory(packaging)
add_subdirectory(tests/fuzz EXCLUDE_FROM_ALL)
if(TARGET Qt6::Test)
  add_subdirectory(tests/benchmarks EXCLUDE_FROM_ALL)
  add_subdirectory(tests/probe EXCLUDE_FROM_ALL)
endif()
if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
