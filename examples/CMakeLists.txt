cmake_minimum_required(VERSION 3.22)
project(nonet_examples C)

if(NOT TARGET nonet::nonet)
  find_package(nonet REQUIRED)
endif()

add_executable(solve solve.c)
target_link_libraries(solve PRIVATE nonet::nonet)

add_executable(hint hint.c)
target_link_libraries(hint PRIVATE nonet::static)

add_executable(killer killer.c)
target_link_libraries(killer PRIVATE nonet::nonet)
