# nonet_embed(OUTPUT FILE...) writes a C fragment with one NUL-terminated array for each ASCII
# file, named after it: easy.txt becomes easy_txt. A string literal could not be so long.
function(nonet_embed output)
  set(fragment "")
  foreach(path IN LISTS ARGN)
    get_filename_component(name "${path}" NAME)
    string(MAKE_C_IDENTIFIER "${name}" name)
    file(READ "${path}" hex HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
    string(APPEND fragment "static const char ${name}[] = {${bytes}0};\n")
  endforeach()
  file(CONFIGURE OUTPUT "${output}" CONTENT "${fragment}")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
endfunction()
