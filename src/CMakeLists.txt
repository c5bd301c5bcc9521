add_compile_options(${NONET_SOURCE_WARNINGS})

# One target for each folder. Dependencies point one way: ui and cli -> io -> game -> core.
function(nonet_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${name}/*.c")
  add_library(nonet_${name} STATIC ${sources})
  target_include_directories(nonet_${name} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
  target_link_libraries(nonet_${name} PUBLIC ${ARGN})
endfunction()

nonet_layer(core)
set_target_properties(nonet_core PROPERTIES OUTPUT_NAME nonet)

nonet_layer(game nonet_core)
file(GLOB banks CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/assets/puzzles/*.txt")
nonet_embed("${CMAKE_CURRENT_BINARY_DIR}/puzzles.inc" ${banks})
nonet_embed("${CMAKE_CURRENT_BINARY_DIR}/lessons.inc"
  "${PROJECT_SOURCE_DIR}/assets/lessons.txt" "${PROJECT_SOURCE_DIR}/assets/practice.txt")
target_include_directories(nonet_game PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")

nonet_layer(io nonet_game PkgConfig::JANSSON)
target_compile_definitions(nonet_io PUBLIC ${NONET_POSIX})

nonet_layer(cli nonet_io)
target_compile_definitions(nonet_cli PRIVATE NONET_VERSION="${PROJECT_VERSION}")

nonet_layer(ui nonet_io PkgConfig::NCURSES)

add_executable(nonet main.c)
target_link_libraries(nonet PRIVATE nonet_cli nonet_ui)
set_target_properties(nonet PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
