cmake_minimum_required(VERSION 3.22)
project(nonet VERSION 0.1.0 DESCRIPTION "A Sudoku game, tutor and solver" LANGUAGES C)

option(NONET_TESTS "Build the tests and benchmarks; needs Check, tmux and Python" OFF)
option(NONET_STRICT "Treat warnings as errors" OFF)
option(NONET_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(cmake/Compiler.cmake)
include(cmake/Embed.cmake)

find_package(PkgConfig REQUIRED)
pkg_check_modules(NCURSES REQUIRED IMPORTED_TARGET ncursesw)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)

add_subdirectory(src)

add_executable(make_practice EXCLUDE_FROM_ALL tools/make_practice.c tools/climb.c)
target_link_libraries(make_practice PRIVATE nonet_core)

if(NONET_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
