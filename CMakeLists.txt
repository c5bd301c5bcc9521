cmake_minimum_required(VERSION 3.22)
project(nonet VERSION 1.0.0 DESCRIPTION "A Sudoku game, tutor and solver" LANGUAGES C)

option(NONET_TESTS "Build the tests and benchmarks; needs Check, tmux and Python" OFF)
option(NONET_STRICT "Treat warnings as errors" OFF)
option(NONET_PDF "Build the print command, if libharu is there" ON)
option(NONET_LIBRARY_ONLY "Build libnonet without the program" OFF)
set(NONET_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(GNUInstallDirs)
include(cmake/Compiler.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Embed.cmake)

add_subdirectory(src)
add_subdirectory(tools)
include(cmake/Install.cmake)

if(NONET_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
  add_subdirectory(examples)
endif()
