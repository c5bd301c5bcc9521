# nonet_client(NAME LIBRARY [FOLDER]) builds client.c, with the nonet.h of FOLDER if one is given.
function(nonet_client name library)
  add_executable(${name} client.c)
  target_include_directories(${name} BEFORE PRIVATE ${ARGN})
  target_link_libraries(${name} PRIVATE ${library})
endfunction()

set(release_header "${PROJECT_SOURCE_DIR}/tests/fixtures/release/include")
nonet_client(release_client_shared nonet::nonet "${release_header}")
nonet_client(release_client_static nonet::static "${release_header}")
nonet_client(release_client_rebuilt nonet::nonet)
